#include "core/games/regatta/seamanship.h"

namespace ludo::regatta {
namespace {

Action random_task(const Equipment& item, const Gear& gear, Dice& dice) {
  const Fixed angle = kSwingMax * (dice.draw(201) - 100) / 100;
  switch (item.type) {
    case Equipment::Kind::oar:
      return {.type = Action::Kind::oar};
    case Equipment::Kind::sail:
      return {.type = gear.ready ? Action::Kind::lower_sail : Action::Kind::lift_sail};
    case Equipment::Kind::rudder:
      return {.type = Action::Kind::turn, .angle = angle};
    case Equipment::Kind::watch:
      return {.type = Action::Kind::watch};
    default:
      if (dice.draw(3) == 0) return {.type = Action::Kind::aim, .angle = angle};
      return {.type = gear.ready ? Action::Kind::fire : Action::Kind::reload};
  }
}

/// Each sailor picks a post, and works it if it is free and near enough.
Order random_order(const View& view, Dice& dice) {
  const std::vector<Equipment>& equipment = view.course->ship.equipment;
  const Deck& deck = *view.own().deck;
  Order order;
  std::array<bool, kEquipmentMax> taken{};
  for (int sailor = 0; sailor < std::ssize(deck.sailors) && !equipment.empty(); ++sailor) {
    const int post = dice.draw(equipment.size());
    const int distance = walk(deck.sailors[sailor], equipment[post].cell);
    if (distance > kWalkMax || std::exchange(taken[post], true)) continue;
    const int id = deck.first_sailor + sailor;
    if (distance > 0) order.actions.push_back(move_action(id, deck.sailors[sailor], equipment[post].cell));
    order.actions.push_back(random_task(equipment[post], deck.gear[post], dice));
    order.actions.back().sailor = id;
  }
  return order;
}

Order best_order(const View& view, Dice& dice) {
  return std::move(best_orders(view, dice, 1).front());
}

}  // namespace

std::vector<Bot<View, Order>> Regatta::bots() {
  return {{{"random", 1, i18n("Sends each sailor to a post at random.")}, random_order},
          {{"best", 1, i18n("Plans its way by wind, streams and reefs; in a battle, closes in for a broadside.")},
           best_order}};
}

}  // namespace ludo::regatta
