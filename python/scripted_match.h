#pragma once

#include <filesystem>

#include "core/log/match_state.h"
#include "formats/maps/setup_request.h"

namespace ludo {

/// A match in which a script gives every order. Copies share the steps that they have in common, so each can be saved
/// and none costs more for being late in the game. All that it refuses is thrown as a Refusal.
class ScriptedMatch {
 public:
  /// Seats beyond `names` are called "seat N".
  static ScriptedMatch start(const ResolvedSetup& resolved, std::span<const std::string> names);
  /// The replay after that many steps, or after all. Playing on makes a branch of it.
  static ScriptedMatch load(const std::filesystem::path& path, std::optional<std::int64_t> at);
  /// A position that was made up, and so has no past to save.
  static ScriptedMatch made_up(MatchSetup setup, std::unique_ptr<AnyMatch> match);

  const AnyMatch& match() const { return state_.match(); }
  Seat seat(std::int64_t number) const;
  ScriptedMatch imagine(Viewpoint viewpoint, std::uint64_t seed) const;

  /// The orders may come in any order of seats. A refusal changes nothing.
  void step(std::vector<SeatOrder> orders);

  /// The line of `ludostep play --json`.
  std::string result_line() const;
  void save(const std::filesystem::path& path) const;

 private:
  /// A step, and through it all those before.
  struct Past {
    Past(std::shared_ptr<Past> earlier, Step last) : before(std::move(earlier)), step(std::move(last)) {}
    Past(const Past&) = delete;
    Past& operator=(const Past&) = delete;
    ~Past();

    std::shared_ptr<Past> before;
    Step step;  // Without its hash, which only a saved match needs.
  };

  explicit ScriptedMatch(MatchState state) : state_(std::move(state)) {}
  void play(Step step);

  MatchState state_;
  std::shared_ptr<Past> past_;
  std::shared_ptr<const MatchState> recorded_;  // Until a loaded match is played on: with its own players and faults.
  bool made_up_ = false;
};

}  // namespace ludo
