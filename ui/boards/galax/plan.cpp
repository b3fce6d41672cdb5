#include "ui/boards/galax/plan.h"

#include <algorithm>
#include "core/serialize/byte_archive.h"

namespace ludo::galax {
namespace {

struct SavedPlan {
  std::int32_t year = 0;
  std::vector<Plan::Line> lines;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(year), CEREAL_NVP(lines));
  }
};

}  // namespace

std::optional<int> expected_garrison(const View& view, StarId from, StarId to) {
  const StarView& star = view.stars[to];
  if (!star.ships || !star.factories) return star.ships;
  const int years = productions_between(star.seen.value_or(view.tick() + 1), view.tick() + view.travel(from, to));
  return *star.ships + years * (*star.factories + (is_automatic(star.owner) ? view.bonus : 0));
}

Plan Plan::restore(ByteView saved, const View& view) {
  Plan plan;
  const Result<SavedPlan> last = decode<SavedPlan>(saved);
  if (!last) return plan;
  const bool same_year = last->year == view.year;
  for (Line line : last->lines) {
    Send& send = line.send;
    const bool possible =
        std::max(send.from, send.to) < view.stars.size() && send.from != send.to && view.is_mine(send.from);
    if (!possible || line.keep.value_or(0) < 0 || (!same_year && !line.keep)) continue;
    if (plan.line_between(send.from, send.to) != plan.lines_.end()) continue;
    const int left = plan.left_at(view, send.from);
    send.ships = std::clamp(same_year ? send.ships : left - *line.keep, 0, left);
    plan.lines_.push_back(line);
  }
  return plan;
}

Bytes Plan::save(const View& view) const {
  return lines_.empty() ? Bytes() : encode(SavedPlan{view.year, lines_});
}

std::vector<Plan::Line>::iterator Plan::line_between(StarId from, StarId to) {
  return std::ranges::find_if(lines_, [&](const Line& line) { return line.send.from == from && line.send.to == to; });
}

int Plan::open(const View& view, StarId from, StarId to) {
  const auto known = line_between(from, to);
  if (known != lines_.end()) return static_cast<int>(known - lines_.begin());
  const int left = left_at(view, from);
  const std::optional<int> garrison = expected_garrison(view, from, to);
  const int likely = view.is_friend(view.stars[to].owner) ? left : garrison ? *garrison * 5 / 4 + 4 : (left + 1) / 2;
  lines_.push_back({{from, to, std::min(left, likely)}});
  return static_cast<int>(lines_.size()) - 1;
}

void Plan::change(const View& view, int line, int ships, bool standing) {
  Line& changed = lines_[line];
  changed.send.ships = std::clamp(ships, 0, changed.send.ships + left_at(view, changed.send.from));
  changed.keep = standing ? std::optional(left_at(view, changed.send.from)) : std::nullopt;
}

void Plan::adopt(const Order& order) {
  std::erase_if(lines_, [](const Line& line) { return !line.keep; });
  for (Line& line : lines_) line.send.ships = 0;
  for (const Send& send : order.sends) {
    if (const auto known = line_between(send.from, send.to); known != lines_.end()) {
      known->send.ships += send.ships;
    } else {
      lines_.push_back({send});
    }
  }
}

int Plan::left_at(const View& view, StarId star) const {
  int left = view.stars[star].ships.value_or(0);
  for (const Line& line : lines_) left -= line.send.from == star ? line.send.ships : 0;
  return left;
}

Order Plan::order() const {
  Order order;
  for (const Line& line : lines_) {
    if (line.send.ships > 0) order.sends.push_back(line.send);
  }
  return order;
}

bool Plan::is_eventful(const View& view, const std::vector<Event>& events) const {
  return std::ranges::any_of(events, [&](const Event& event) {
    if (const auto* fought = std::get_if<Fought>(&event))
      return fought->battle.attacker == view.me || fought->battle.defender == view.me;
    if (const auto* joined = std::get_if<Joined>(&event)) {
      const Fleet& fleet = joined->fleet;
      return fleet.owner == view.me && std::ranges::none_of(lines_, [&](const Line& line) {
               return line.keep && line.send.from == fleet.from && line.send.to == fleet.to;
             });
    }
    return std::holds_alternative<Fate>(event);
  });
}

}  // namespace ludo::galax
