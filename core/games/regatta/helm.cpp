#include "core/games/regatta/helm.h"

#include <algorithm>
#include <bitset>

namespace ludo::regatta {
namespace {

using Kit = Equipment::Kind;

/// Matches sailors to posts, one post at a time. A post that is manned stays manned, though its sailor may change.
class Muster {
 public:
  Muster(const ShipDesign& design, const Deck& deck) : design_(design), deck_(deck) { post_of_.fill(kNoPost); }

  void excuse(int sailor) { excused_.set(sailor); }
  void close(int post) { manned_.set(post); }

  bool man(int post, const Action& task) {
    if (manned_[post]) return false;
    std::bitset<kCrewMax> asked = excused_;
    if (!find_hand(post, asked)) return false;
    manned_.set(post);
    tasks_[post] = task;
    return true;
  }

  /// A post that cannot be manned now is worth walking to.
  void want(int post, const Action& task) {
    if (!man(post, task)) awaited_.push_back(post);
  }

  /// Mans the free post of that kind which is nearest to an idle sailor.
  template <class Suits>
  bool man_any(const Action& task, const Suits& suits) {
    std::vector<std::pair<int, int>> posts;
    for (int post = 0; post < std::ssize(design_.equipment); ++post) {
      if (manned_[post] || design_.equipment[post].type != equipment_for(task.type) || !suits(post)) continue;
      const int sailor = nearest_idle(post, excused_);
      if (sailor >= 0) posts.emplace_back(distance(sailor, post), post);
    }
    std::ranges::sort(posts);
    if (std::ranges::any_of(posts, [&](const auto& post) { return man(post.second, task); })) return true;
    for (const auto& post : posts) awaited_.push_back(post.second);
    return false;
  }

  bool man_oar(bool to_port) {
    return man_any({.type = Action::Kind::oar}, [&](int post) { return design_.equipment[post].to_port() == to_port; });
  }

  /// Both or neither, so that the ship keeps its course.
  bool man_oar_pair() {
    const auto posts = post_of_;
    const auto manned = manned_;
    if (man_oar(true) && man_oar(false)) return true;
    post_of_ = posts;
    manned_ = manned;
    return false;
  }

  void write(std::vector<Action>& actions) {
    for (int sailor = 0; sailor < std::ssize(deck_.sailors); ++sailor) {
      if (post_of_[sailor] == kNoPost) continue;
      walk_towards(sailor, post_of_[sailor], actions);
      actions.push_back(tasks_[post_of_[sailor]]);
      actions.back().sailor = deck_.first_sailor + sailor;
    }
    for (const Kit kind : {Kit::rudder, Kit::oar, Kit::sail, Kit::watch, Kit::cannon}) {
      for (int post = 0; post < std::ssize(design_.equipment); ++post) {
        if (design_.equipment[post].type == kind) awaited_.push_back(post);
      }
    }
    for (const int post : awaited_) {
      const int sailor = manned_[post] ? -1 : nearest_idle(post, excused_);
      if (sailor < 0) continue;
      walk_towards(sailor, post, actions);
      excuse(sailor);
      close(post);
    }
  }

 private:
  static constexpr std::int16_t kNoPost = -1;

  int distance(int sailor, int post) const { return walk(deck_.sailors[sailor], design_.equipment[post].cell); }

  int nearest_idle(int post, const std::bitset<kCrewMax>& except) const {
    int nearest = -1;
    for (int sailor = 0; sailor < std::ssize(deck_.sailors); ++sailor) {
      if (post_of_[sailor] != kNoPost || except[sailor]) continue;
      if (nearest < 0 || distance(sailor, post) < distance(nearest, post)) nearest = sailor;
    }
    return nearest;
  }

  /// An idle sailor, or else a busy one whose own post someone else can take.
  bool find_hand(int post, std::bitset<kCrewMax>& asked) {
    int found = nearest_idle(post, asked);
    if (found < 0) return false;
    if (distance(found, post) > kWalkMax) found = -1;
    for (int sailor = 0; found < 0 && sailor < std::ssize(deck_.sailors); ++sailor) {
      if (asked[sailor] || distance(sailor, post) > kWalkMax) continue;
      asked.set(sailor);
      if (find_hand(post_of_[sailor], asked)) found = sailor;
    }
    if (found >= 0) post_of_[found] = static_cast<std::int16_t>(post);
    return found >= 0;
  }

  void walk_towards(int sailor, int post, std::vector<Action>& actions) const {
    Action move = move_action(deck_.first_sailor + sailor, deck_.sailors[sailor], design_.equipment[post].cell);
    move.dx = std::clamp(move.dx, -kWalkMax, kWalkMax);
    move.dy = std::clamp(move.dy, std::abs(move.dx) - kWalkMax, kWalkMax - std::abs(move.dx));
    if (move.dx != 0 || move.dy != 0) actions.push_back(move);
  }

  const ShipDesign& design_;
  const Deck& deck_;
  std::array<std::int16_t, kCrewMax> post_of_{};
  std::array<Action, kEquipmentMax> tasks_;
  std::bitset<kCrewMax> excused_;
  std::bitset<kEquipmentMax> manned_;
  std::vector<int> awaited_;
};

void man_guns(Muster& muster, const ShipDesign& design, const Deck& deck, const Helm& helm, bool firing) {
  for (const GunOrder& gun : helm.guns) {
    if (gun.cannon < 0 || gun.cannon >= std::ssize(deck.gear) || design.equipment[gun.cannon].type != Kit::cannon)
      continue;
    const bool aims = gun.action == Action::Kind::aim;
    if ((gun.action == Action::Kind::fire) != firing || (!aims && deck.gear[gun.cannon].ready != firing)) continue;
    muster.want(gun.cannon,
                {.type = gun.action, .angle = aims ? std::clamp(gun.angle, -kSwingMax, kSwingMax) : Fixed()});
  }
}

}  // namespace

Fixed rotation_max(const ShipDesign& design) {
  const int side = std::min(design.count(Kit::oar, true), design.count(Kit::oar, false));
  return kPi * side / std::max(design.count(Kit::oar), 1) + (design.count(Kit::rudder) > 0 ? kSwingMax : Fixed());
}

Helm steer(const ShipDesign& design, Fixed oar_speed, Fixed rotation, int hands_busy) {
  const int oars = std::max(design.count(Kit::oar), 1);
  const int port_max = design.count(Kit::oar, true);
  const int starboard_max = design.count(Kit::oar, false);
  const Fixed swing = design.count(Kit::rudder) > 0 ? kSwingMax : Fixed();
  const Fixed rowers_wanted = std::clamp(oar_speed, Fixed(), Fixed(kFullOarSpeed)) * oars / kFullOarSpeed;
  Helm best;
  std::array<std::int64_t, 3> least{INT64_MAX};
  for (int surplus = -port_max; surplus <= starboard_max; ++surplus) {  // Of starboard oars over port ones.
    const Fixed rest = rotation - kPi * surplus / oars;
    const Fixed rudder = std::clamp(rest, -swing, swing);
    const int hands = design.crew - hands_busy - std::abs(surplus) - (rudder != Fixed() ? 1 : 0);
    if (hands < 0) continue;
    const int port = std::max(-surplus, 0);
    const int starboard = std::max(surplus, 0);
    const int pairs = std::clamp(static_cast<int>(((rowers_wanted - Fixed(std::abs(surplus))) / 2).round()), 0,
                                 std::min({hands / 2, port_max - port, starboard_max - starboard}));
    const std::array misses{(abs(rest - rudder) * 1000).round(),
                            abs(Fixed(std::abs(surplus) + 2 * pairs) - rowers_wanted).raw(), abs(rudder).raw()};
    if (misses >= least) continue;
    least = misses;
    best = {port + pairs, starboard + pairs, rudder};
  }
  return best;
}

Order crew_order(const View& view, const Helm& helm) {
  const ShipDesign& design = view.course->ship;
  Deck deck = *view.own().deck;
  std::vector<Deed> deeds;
  const Work done = work_deck(design, deck, helm.by_hand, {view.course->repeat_moves, nullptr, &deeds});
  Muster muster(design, deck);
  for (const Deed& deed : deeds) {
    if (deed.snag != Snag::unknown_sailor) muster.excuse(deed.action.sailor - deck.first_sailor);
    if (deed.equipment >= 0) muster.close(deed.equipment);
  }
  const auto any = [](int /*post*/) { return true; };

  man_guns(muster, design, deck, helm, true);
  if (helm.rudder != Fixed() && done.rudder == Fixed()) {
    muster.man_any({.type = Action::Kind::turn, .angle = std::clamp(helm.rudder, -kSwingMax, kSwingMax)}, any);
  }
  const int port = std::max(helm.port_oars - done.port_oars, 0);
  const int starboard = std::max(helm.starboard_oars - done.starboard_oars, 0);
  for (int extra = std::abs(port - starboard); extra > 0 && muster.man_oar(port > starboard);) --extra;

  const int open = open_sails(design, deck);
  const bool lifts = helm.open_sails > open;
  const Action handle{.type = lifts ? Action::Kind::lift_sail : Action::Kind::lower_sail};
  const auto needs_handling = [&](int post) { return deck.gear[post].ready != lifts; };
  for (int left = std::abs(helm.open_sails.value_or(open) - open); left > 0 && muster.man_any(handle, needs_handling);)
    --left;

  if (helm.watch && !done.watch) muster.man_any({.type = Action::Kind::watch}, any);
  man_guns(muster, design, deck, helm, false);
  for (int pairs = std::min(port, starboard); pairs > 0 && muster.man_oar_pair();) --pairs;

  Order order{helm.by_hand};
  muster.write(order.actions);
  return order;
}

std::vector<Hit> cannon_hits(const View& view, int cannon) {
  const Fired shot = cannon_shot(view.course->ship, *view.own().deck, view.own().position, *view.seat, cannon);
  std::vector<Hit> hits;
  for (std::size_t seat = 0; seat < view.ships.size(); ++seat) {
    const ShipView& ship = view.ships[seat];
    if (seat == *view.seat || !ship.in_sight || !ship.at_sea) continue;
    if (!view.course->hull.at(ship.position).crossed_by(shot.from, shot.to)) continue;
    const Vec2 at = ship.position.point();
    hits.push_back({static_cast<Seat>(seat), *view.seat, at, std::min(cannon_damage(shot.from, at), ship.life)});
  }
  return hits;
}

Forecast forecast(const View& view, const Order& order) {
  const Course& course = *view.course;
  const ShipView& ship = view.own();
  Forecast result{.deck = *ship.deck};
  result.work = work_deck(course.ship, result.deck, order.actions, {course.repeat_moves, nullptr, &result.deeds});
  for (const int cannon : result.work.fired) {
    result.shots.push_back(cannon_shot(course.ship, result.deck, ship.position, *view.seat, cannon));
    std::ranges::copy(cannon_hits(view, cannon), std::back_inserter(result.hits));
  }

  std::vector<const Feature*> sea;
  sea.reserve(view.sea.size());
  for (const Charted& charted : view.sea) sea.push_back(charted.feature.get());
  Voyage voyage{.pose = ship.position, .drive = result.work.drive, .track = &result.track};
  for (const Impact& impact : sail_turn({sea, view.wind, course.hull, course.reef_angle}, {&voyage, 1})) {
    const auto damage = static_cast<int>(std::min<std::int64_t>(impact.damage, ship.life));
    result.grounded = Grounded{*view.seat, impact.reef->id, impact.sub_step, impact.contact, impact.speed, damage};
  }
  const bool sinks = result.grounded && result.grounded->damage == ship.life;
  result.takes_checkpoint = !sinks && ship.checkpoints < std::ssize(course.checkpoints) &&
                            course.takes_checkpoint(ship.checkpoints, voyage.pose);
  return result;
}

/// Orders cannot be listed, so these are a few plain ones: wait, ahead, and a turn to each side.
std::vector<Order> Regatta::sample_orders(const View& view) {
  std::vector<Order> orders{Order()};
  if (!view.seat) return orders;
  for (const Fixed rotation : {Fixed(), kHalfPi, -kHalfPi}) {
    Order order = crew_order(view, steer(view.course->ship, Fixed(kFullOarSpeed), rotation));
    if (std::ranges::find(orders, order) == orders.end()) orders.push_back(std::move(order));
  }
  return orders;
}

}  // namespace ludo::regatta
