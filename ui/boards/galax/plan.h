#pragma once

#include "core/games/galax/galax.h"

namespace ludo::galax {

/// One seat's list for the year while it is being edited, with its standing orders.
class Plan {
 public:
  struct Line {
    Send send;
    std::optional<std::int32_t> keep;  // A standing order: each year, all but this many ships leave.

    template <class Archive>
    void serialize(Archive& ar) {
      ar(CEREAL_NVP(send), CEREAL_NVP(keep));
    }
  };

  /// Takes up what save() gave, as far as it fits the view. In another year, only the standing orders are left.
  static Plan restore(ByteView saved, const View& view);
  /// Empty if there is no line.
  Bytes save(const View& view) const;

  const std::vector<Line>& lines() const { return lines_; }
  /// The line between two stars, added with a likely number of ships if there is none.
  int open(const View& view, StarId from, StarId to);
  void change(const View& view, int line, int ships, bool standing);
  /// Sends these fleets in place of the list's. Standing orders rest for the year.
  void adopt(const Order& order);
  void remove(int line) { lines_.erase(lines_.begin() + line); }

  /// The ships that no line has claimed.
  int left_at(const View& view, StarId star) const;
  Order order() const;
  /// Whether a year calls for the player: a battle, an empire's end, or an arrival that is not routine.
  bool is_eventful(const View& view, const std::vector<Event>& events) const;

 private:
  std::vector<Line>::iterator line_between(StarId from, StarId to);

  std::vector<Line> lines_;
};

/// The last known garrison, and what its known factories add before a fleet from `from` lands.
std::optional<int> expected_garrison(const View& view, StarId from, StarId to);

}  // namespace ludo::galax
