#pragma once

#include "core/log/match_state.h"
#include "formats/maps/setup_request.h"
#include "replays/format/recording.h"

namespace ludo {

/// Names that break programs which do not keep them as text, for seats 0 to 5.
inline const std::vector<std::string> kAwkwardNames{"Zoë", "=1+1", "<b>x</b>", "李雷", "../x", "a\"b,c"};

/// A match recorded in memory, with two machines: Ada's has seat 0, played by a person, and Ben's has the others.
/// Anything that the match state refuses throws.
class SampleMatch {
 public:
  explicit SampleMatch(const MatchSetup& setup, const Identity& ada = Identity(KeySeed{1}));
  /// With the usual seats and options.
  SampleMatch(const Game& game, std::uint64_t seed, const Identity& ada = Identity(KeySeed{1}));

  /// That many steps by a built-in bot, or fewer if the game ends.
  SampleMatch& play(std::uint32_t steps, std::string_view bot = "random");
  void play_orders(std::vector<SeatOrder> orders, std::uint32_t elapsed_ms = 0);
  SampleMatch& add(const Entry& entry);
  /// A desync of Ben's machine at this step, in a field called `drill`.
  SampleMatch& add_desync();
  /// Both seals, and the end entry if the game is over.
  SampleMatch& seal();
  SampleMatch& finish() { return play(UINT32_MAX).seal(); }

  const AnyMatch& match() const { return state_.match(); }
  Bytes bytes() const { return Bytes(recording_.bytes()); }

 private:
  std::array<Identity, 2> identities_;
  MatchState state_;
  Recording recording_;
};

}  // namespace ludo
