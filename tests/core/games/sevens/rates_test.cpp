// The expected rates come from a separate model of the rules, with dice of its own.

#include <cmath>

#include "core/games/sevens/sevens.h"
#include "tests/support/support.h"

namespace ludo::sevens {
namespace {

using Policy = Order (*)(const View&, Dice&);

Policy policy_named(std::string_view name) {
  for (const auto& bot : Sevens::bots()) {
    if (bot.info.name == name) return bot.choose;
  }
  throw std::logic_error("no such bot");
}

struct Rates {
  std::vector<double> wins;  // Like the last two, in percent.
  double orders = 0;
  double ended_by_elimination = 0;
  double with_an_elimination = 0;
};

Rates measure(const Setup& setup, const std::vector<Policy>& policies, int games) {
  Rates rates{std::vector<double>(setup.players)};
  const int cap = setup.consecutive ? 49 * setup.players * setup.passes : kDealtCards + setup.passes * setup.players;
  Events<Event> events;
  for (int game = 0; game < games; ++game) {
    Dice dice(game + 1);
    State state = Sevens::start(setup, dice);
    int orders = 0;
    for (; !state.winner && orders < cap; ++orders) {
      const View view = Sevens::view(setup, state, Viewpoint::of(state.turn));
      const Given<Order> given{state.turn, policies[state.turn](view, dice)};
      Sevens::advance(setup, state, {&given, 1}, dice, events);
    }
    const auto out = std::ranges::count_if(state.players, &Player::eliminated);
    rates.wins[state.winner.value()] += 100.0 / games;
    rates.orders += 1.0 * orders / games;
    rates.ended_by_elimination += out == setup.players - 1 ? 100.0 / games : 0;
    rates.with_an_elimination += out > 0 ? 100.0 / games : 0;
  }
  return rates;
}

/// Three standard errors at 40,000 games, and wider with fewer.
void expect_rates(const char* bot, const Rates& expected) {
  const int games = test_effort(40'000);
  const double slack = std::max(1.0, std::sqrt(40'000.0 / games));
  const int seats = static_cast<int>(expected.wins.size());
  SCOPED_TRACE(std::to_string(seats) + " players");
  const Rates rates = measure({.players = seats}, std::vector(seats, policy_named(bot)), games);
  EXPECT_THAT(rates.wins, testing::Pointwise(testing::DoubleNear(1.2 * slack), expected.wins));
  EXPECT_NEAR(rates.orders, expected.orders, 0.2 * slack);
  EXPECT_NEAR(rates.ended_by_elimination, expected.ended_by_elimination, 1.2 * slack);
  EXPECT_NEAR(rates.with_an_elimination, expected.with_an_elimination, 1.2 * slack);
}

/// The percentage won by bot:best, taking each seat in turn over the same deals.
double wins_of_best(int seats, const char* rivals) {
  double wins = 0;
  for (int seat = 0; seat < seats; ++seat) {
    std::vector policies(seats, policy_named(rivals));
    policies[seat] = policy_named("best");
    wins += measure({.players = seats}, policies, test_effort(2500)).wins[seat] / seats;
  }
  testing::Test::RecordProperty(rivals + std::to_string(seats), std::to_string(wins));
  return wins;
}

TEST(SevensRates, OfLowestPlay) {
  expect_rates("lowest", {{46.7, 53.3}, 43.24, 44.7, 44.7});
  expect_rates("lowest", {{33.6, 33.1, 33.3}, 45.51, 7.0, 57.1});
  expect_rates("lowest", {{26.3, 25.7, 25.3, 22.8}, 45.42, 0.9, 61.3});
}

TEST(SevensRates, OfRandomPlay) {
  expect_rates("random", {{60.6, 39.4}, 46.19, 10.0, 10.0});
  expect_rates("random", {{42.4, 34.6, 23.0}, 45.99, 0.8, 22.9});
  expect_rates("random", {{32.1, 29.0, 22.8, 16.0}, 45.40, 0.1, 32.8});
}

TEST(SevensRates, OfRandomPlayWithConsecutivePasses) {
  const Rates rates = measure({.consecutive = true}, std::vector(4, policy_named("random")), 10'000);
  EXPECT_THAT(rates.wins, testing::Pointwise(testing::DoubleNear(2.0), {31.7, 28.7, 22.8, 16.7}));
  EXPECT_NEAR(rates.orders, 46.14, 0.2);
  EXPECT_NEAR(rates.with_an_elimination, 16.0, 2.0);
}

TEST(SevensBots, BestWinsMostGamesAtEveryTableSize) {
  for (const int seats : {2, 3, 4}) {
    EXPECT_GT(wins_of_best(seats, "random"), 68) << seats << " players";
    EXPECT_GT(wins_of_best(seats, "lowest"), 55) << seats << " players";
  }
}

TEST(SevensBots, BestNeverPassesItselfOutWhileItCanPlay) {
  View view{.table = Cards::of_rank(kSevenRank), .pass_limit = 3, .player_count = 2};
  for (const char* name : {"8C", "KH", "AH"}) view.hand.insert(*parse_card(name));
  view.players = {{{.cards = 3, .passes = 1}, {.cards = 1}}};
  Dice dice;
  EXPECT_EQ(Sevens::order_words(policy_named("best")(view, dice)), "pass");
  view.players[0].passes = 2;
  EXPECT_EQ(Sevens::order_words(policy_named("best")(view, dice)), "play 8C");
}

}  // namespace
}  // namespace ludo::sevens
