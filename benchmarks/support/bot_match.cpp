#include "benchmarks/support/bot_match.h"

#include <stdexcept>

#include "benchmarks/support/marathon.h"
#include "core/rules/registry.h"

namespace ludo {

MatchSetup marathon_setup(const Game& game) {
  MatchSetup setup = resolve_setup({.game = game.name, .seats = game.seats_usual, .seed = 1})->setup;
  setup.rules_version = kMarathonVersion;
  return setup;
}

std::vector<SeatOrder> bot_orders(const AnyMatch& match, std::string_view bot) {
  std::vector<SeatOrder> orders;
  for (const Seat seat : match.to_play()) {
    orders.push_back({seat, Origin::player, match.bot_order(*match.game().find_bot(bot), seat)});
  }
  return orders;
}

std::vector<Step> marathon_steps(const MatchSetup& setup, std::size_t count) {
  const std::unique_ptr<AnyMatch> match = *(*find_rules(setup))->start(setup);
  const Hash start = match->hash();
  std::vector<Step> steps;
  do {
    std::vector<SeatOrder> orders = bot_orders(*match, "best");
    if (!match->apply(orders)) throw std::runtime_error("a bot's order was refused");
    steps.push_back({std::move(orders), match->hash()});
  } while (steps.back().hash != start && steps.size() < count);
  steps.reserve(count);
  for (std::size_t repeated = 0; steps.size() < count; ++repeated) steps.push_back(steps[repeated]);
  return steps;
}

}  // namespace ludo
