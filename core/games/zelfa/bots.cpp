#include "core/games/zelfa/planner.h"

namespace ludo::zelfa {
namespace {

Order play_random(const View& view, Dice& dice) {
  std::vector<Order> orders = Zelfa::legal_orders(view);
  std::erase_if(orders, [](const Order& order) { return order.kind == Order::Kind::give; });
  return orders[dice.draw(orders.size())];
}

Order play_best(const View& view, Dice& dice) {
  if (view.state.phase == Phase::turn) return plan_turn(view, dice);
  if (view.state.phase == Phase::hand_over) return spare_gift(view.state, *view.seat).value_or(Order());
  using enum Class;
  return Order::compose(view.setup.free_teams ? Lineup{warrior, warrior, sorcerer, warrior, warrior}
                                              : Lineup{archer, warrior, medic, warrior, sorcerer});
}

}  // namespace

std::vector<Bot<View, Order>> Zelfa::bots() {
  return {{{"random", 1, i18n("Gives any legal order, and never hands a character over.")}, play_random},
          {{"best", 1, i18n("Strikes where it hurts most, then takes cover and guards its back.")}, play_best}};
}

}  // namespace ludo::zelfa
