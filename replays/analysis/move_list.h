#pragma once

// A whole replay as one viewpoint saw it: the source of the move list, the timeline's marks and the chart.

#include "replays/analysis/timeline.h"

namespace ludo {

struct MoveListRow {
  enum class Kind : std::uint8_t {
    event,
    refusal,  // A part of an order that the rules skipped.
    chat,
    presence,  // A departure or a return, a stand-in, a failed program, a hint, a fork.
    desync
  };

  std::uint32_t step = 0;
  Kind kind = Kind::event;
  MoveLine::Mark mark = MoveLine::Mark::none;
  std::optional<Seat> seat;
  std::string text;

  bool is_marked() const { return mark != MoveLine::Mark::none || (kind != Kind::event && kind != Kind::refusal); }
};

struct MoveList {
  std::vector<MoveListRow> lines;  // By increasing step.
  /// For each seat, AnyMatch::progress() at every step from 0, for as long as it is in the game. Empty for a seat
  /// whose figure is hidden.
  std::vector<std::vector<std::int64_t>> progress;
};

/// Whether a viewpoint may see the whole state.
inline bool sees_whole_state(const Game& game, Viewpoint viewpoint) {
  return !game.traits.secrets || viewpoint.sees_all();
}

/// Whether it may see a seat's orders, progress and program's log, all of which can give away secrets.
inline bool sees_orders_of(const Game& game, Viewpoint viewpoint, Seat seat) {
  return !game.traits.secrets || viewpoint.sees_secrets_of(seat);
}

/// The state, or as much of it as the viewpoint may see.
Field fields_seen(const AnyMatch& match, Viewpoint viewpoint);

struct OrderText {
  Seat seat = 0;
  Origin origin = Origin::player;
  std::string words;
};

/// The orders of a step that the viewpoint may see; none at step 0 or past the end.
std::vector<OrderText> orders_seen(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint);

/// A step in words, for the client and the viewer alike. `after` has just played it, and kept its events.
std::vector<MoveLine> step_lines(const Step& step, const AnyMatch& after, Viewpoint viewpoint);
/// Any other entry in words. The text is empty for one that has nothing to say, such as a seal.
MoveLine entry_line(const Header& header, const Entry& entry);

/// Plays the replay through. `translate` turns the core's words into the reader's; if `cancelled` says so, it stops
/// early.
MoveList build_move_list(const Timeline& timeline, Viewpoint viewpoint,
                         const std::function<std::string(const Text&)>& translate,
                         const std::function<bool()>& cancelled = {});

}  // namespace ludo
