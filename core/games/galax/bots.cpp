#include "core/games/galax/bots.h"

#include <algorithm>

#include "core/games/galax/automatic.h"

namespace ludo::galax {
namespace {

Order play_random(const View& view, Dice& dice) {
  Order order;
  for (const StarView& star : view.stars) {
    if (!view.is_mine(star.id) || *star.ships == 0 || dice.draw(3) != 0) continue;
    const auto to = static_cast<StarId>((star.id + 1 + dice.draw(view.stars.size() - 1)) % view.stars.size());
    order.sends.push_back({star.id, to, 1 + dice.draw(*star.ships)});
  }
  return order;
}

/// A year's orders for bot:best. Battles trade ships one for one, so a garrison gains nothing by waiting, and the war
/// is won by production: it takes independent stars while they are cheap, then raids the thinly held colonies.
class Admiral {
 public:
  Admiral(const View& view, const Doctrine& doctrine)
      : view_(view),
        doctrine_(doctrine),
        gubru_mother_(mother_star(view.stars, Empire::gubru)),
        czin_mother_(mother_star(view.stars, Empire::czin)) {
    for (const Fleet& fleet : view.fleets) inbound_[fleet.to] += fleet.ships;
    for (const StarView& star : view.stars) {
      if (view.is_mine(star.id) && *star.ships > 0) ports_.push_back(star.id);
      if (view.is_mine(star.id)) spare_[star.id] = *star.ships;
    }
  }

  Order plan() {
    std::vector<StarId> targets;
    for (const StarView& star : view_.stars) {
      if (!view_.is_friend(star.owner) && worth(star) > 0) targets.push_back(star.id);
    }
    for (std::vector<StarId> open = targets; !open.empty();) {
      Raid best;
      std::erase_if(open, [&](StarId target) {
        Raid raid = raid_on(view_.stars[target]);
        const bool hopeless = raid.sends.empty();
        if (!hopeless && (best.sends.empty() || raid.merit > best.merit)) best = std::move(raid);
        return hopeless;
      });
      if (best.sends.empty()) break;
      for (const Send& send : best.sends) give(send);
      std::erase(open, best.sends.front().to);
    }
    for (const StarId port : ports_) bring_forward(port, targets);
    return std::move(order_);
  }

 private:
  static constexpr int kFreshTicks = 30;      // An older sighting says little of a garrison that can move.
  static constexpr int kStragglerTicks = 15;  // Between the first and the last fleet of a raid.
  static constexpr int kEndgameYears = 15;    // From then on factories count for the ranking, whatever they cost.

  struct Raid {
    std::vector<Send> sends;
    int merit = 0;
  };

  static int factories(const StarView& star) {
    if (star.factories) return *star.factories;
    if (star.owner != Empire::independent) return star.since == 0 ? kHomeFactories : 3;
    // Left alone, a star has its first garrison, 5 on average, and all that it has built since.
    const int years = star.seen ? productions_between(1, *star.seen) : 0;
    return years < 2 ? 3 : std::clamp((*star.found - 5 + years / 2) / years, 0, 6);
  }

  /// A guess at the garrison on that tick.
  int garrison(const StarView& star, int tick) const {
    const int growth = factories(star) + (is_automatic(star.owner) ? view_.bonus : 0);
    const int known_at = star.seen ? *star.seen : view_.tick() + 1;
    const bool known = star.ships && known_at >= star.since;
    const int projected = known ? *star.ships + growth * productions_between(known_at, tick) : 0;
    const int year = productions_between(1, tick);
    if (star.owner == Empire::independent) return known ? projected : 6 + 3 * year;
    if (star.owner == Empire::gubru) {
      const int kept = growth + (star.id == gubru_mother_ ? gubru_force(year) + kGubruReserve : kGubruColonyMax);
      return known ? std::min(kept, projected) : kept;
    }
    if (known && view_.tick() - known_at < kFreshTicks) return projected;
    if (star.id == czin_mother_) return czin_force(year) / 2;
    return 15 + year / 2;
  }

  /// What taking the star changes, in ships a year.
  int worth(const StarView& star) const {
    if (star.owner != Empire::independent) return factories(star) * 3 / 2 + view_.bonus + 2;
    return factories(star);
  }

  /// Enough ships to take the star, from the nearest ports; none if there are too few, or enough are on their way.
  Raid raid_on(const StarView& target) {
    std::ranges::sort(ports_, {}, [&](StarId port) { return std::pair(view_.travel(port, target.id), port); });
    Raid raid;
    int gathered = inbound_[target.id];
    int first = 0;
    for (const StarId port : ports_) {
      if (spare_[port] == 0) continue;
      const int ticks = view_.travel(port, target.id);
      if (first == 0) first = ticks;
      if (ticks > first + kStragglerTicks || view_.tick() + ticks > view_.years * kTicksPerYear) break;
      const int defenders = garrison(target, view_.tick() + ticks);
      if (raid.sends.empty() && gathered > 0 && gathered >= defenders - factories(target) * ticks / kTicksPerYear)
        break;
      const int needed = defenders * doctrine_.force_percent / 100 + doctrine_.spare_ships;
      raid.sends.push_back({port, target.id, std::clamp(needed - gathered, 1, spare_[port])});
      gathered += raid.sends.back().ships;
      if (gathered < needed) continue;
      // Ships lost to an enemy cost it as many; those lost to an independent star are simply gone.
      const int loss = target.owner == Empire::independent ? defenders : defenders * 3 / 10;
      const bool too_dear = target.owner == Empire::independent && loss > worth(target) * doctrine_.payback_years;
      if ((too_dear && view_.years - view_.year > kEndgameYears) || ticks > doctrine_.reach_ticks + view_.year) break;
      raid.merit = worth(target) * 100'000 / (loss + needed * ticks / 40 + ticks + 1);
      return raid;
    }
    return {};
  }

  /// Idle ships move to the friendly star that is nearest to the closest enemy.
  void bring_forward(StarId port, const std::vector<StarId>& targets) {
    if (spare_[port] < doctrine_.convoy_min) return;
    std::optional<StarId> enemy;
    for (const StarId target : targets) {
      if (view_.stars[target].owner == Empire::independent) continue;
      if (!enemy || view_.travel(port, target) < view_.travel(port, *enemy)) enemy = target;
    }
    if (!enemy) return;
    StarId front = port;
    const auto detour = [&](StarId via) { return view_.travel(port, via) + 2 * view_.travel(via, *enemy); };
    for (const StarView& star : view_.stars) {
      if (view_.is_mine(star.id) && detour(star.id) < detour(front)) front = star.id;
    }
    const int defenders = garrison(view_.stars[*enemy], view_.tick() + view_.travel(port, *enemy));
    if (front == port && spare_[port] > defenders * 3 / 2) front = *enemy;
    if (front != port) give({port, front, spare_[port]});
  }

  void give(const Send& send) {
    spare_[send.from] -= send.ships;
    inbound_[send.to] += send.ships;
    order_.sends.push_back(send);
  }

  const View& view_;
  Doctrine doctrine_;
  std::optional<StarId> gubru_mother_;
  std::optional<StarId> czin_mother_;
  std::vector<StarId> ports_;
  std::array<int, kStarsMax> spare_{};
  std::array<int, kStarsMax> inbound_{};
  Order order_;
};

Order play_best(const View& view, Dice& /*dice*/) {
  return plan_year(view, {});
}

}  // namespace

Order plan_year(const View& view, const Doctrine& doctrine) {
  return Admiral(view, doctrine).plan();
}

std::vector<Bot<View, Order>> Galax::bots() {
  return {{{"random", 1, i18n("Sends any number of ships to any star, now and then.")}, play_random},
          {{"best", 1, i18n("Expands early, then raids the stars that its enemies hold thinly.")}, play_best}};
}

}  // namespace ludo::galax
