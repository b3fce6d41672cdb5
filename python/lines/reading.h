#pragma once

// The way back from a program's line to its seat's view. Each game has it in `python/lines/NAME/`, as
// `NAME::dialect()`. What the view hides is left to the rules' own imagine().

#include "python/lines/line_part.h"
#include "python/lines/lines.h"
#include "python/refusal.h"

namespace ludo {

inline constexpr std::string_view kMatchIsOver = "says that the match is over, which leaves nothing to imagine";

/// A line that is being read, and the set-up that it has told of so far.
struct Reading {
  const Game& game;
  LinePart message;
  std::optional<LinePart> init;
  const std::optional<PreviousTurn>& previous;
  MatchSetup setup;

  void set(const char* option, std::string value) { setup.options.push_back({option, std::move(value)}); }
  void set(const char* option, int value) { set(option, std::to_string(value)); }
  void set_flag(const char* option, bool value) { set(option, value ? "true" : "false"); }

  /// Has the rules check the set-up.
  template <class G>
  typename G::Setup prepare() {
    setup.options = must(normalize_options(game.options, setup.options));
    must(game.check(setup));
    return must(G::prepare(setup.seats, OptionValues(game.options, setup.options), setup.map));
  }

  template <class G>
  Scene scene(Seat seat, typename G::View view) const {
    const int step = message.has("step") ? message["step"].number(0, 1'000'000'000) : 0;
    return {static_cast<std::uint32_t>(step), Viewpoint::of(seat), SceneOf<G>{.view = std::move(view)}};
  }
};

struct Dialect {
  /// Fills in the set-up, and returns a view that the rules can rely on.
  Scene (*read_line)(Reading& reading);
  // For a game with a protocol of its own, whose first line describes the match.
  Result<Bytes> (*read_answer)(std::string_view line) = nullptr;
  std::string (*write_answer)(ByteView order) = nullptr;
};

}  // namespace ludo
