#include "tests/support/conformance.h"

namespace ludo {
namespace {

constexpr std::uint32_t kStepsMax = 100'000;

using MatchRequest = std::function<void(const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& dice)>;

void for_each_match(const ConformanceCase& game, const std::function<void(const SetupRequest&)>& check) {
  for (std::size_t i = 0; i < game.setups.size(); ++i) {
    SCOPED_TRACE("set-up " + std::to_string(i));
    for (const std::uint64_t seed : test_seeds(game.seeds)) {
      TRACE_SEED(seed);
      SetupRequest request = game.setups[i];
      request.seed = seed;
      check(request);
      if (::testing::Test::HasFailure()) return;
    }
  }
}

/// Plays seeded random games, and visits every `stride`th position.
void for_each_position(const ConformanceCase& game, std::uint32_t stride, const MatchRequest& visit) {
  for_each_match(game, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_match(request);
    Dice dice(request.seed);
    while (!match->is_over() && !::testing::Test::HasFailure()) {
      ASSERT_LT(match->step(), kStepsMax);
      const std::vector<SeatOrder> orders = bot_orders(*match, {"random"});
      if ((match->step() + request.seed) % stride == 0) visit(*match, orders, dice);
      must(match->apply(orders));
    }
  });
}

void random_games_end_with_a_ranking(const ConformanceCase& game) {
  for_each_match(game, [](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_match(request);
    while (!match->is_over() && match->step() < kStepsMax) must(match->apply(bot_orders(*match, {"random"})));
    ASSERT_TRUE(match->is_over());
    EXPECT_THAT(match->standings(), ::testing::SizeIs(request.seats));
    EXPECT_THAT(match->standings(), ::testing::Each(::testing::Field(&Standing::rank, ::testing::Ge(1))));
    EXPECT_THAT(match->progress(), ::testing::SizeIs(request.seats));
    EXPECT_EQ(refusal(match->apply({})), "the game is over");
  });
}

void illegal_orders_change_nothing(const ConformanceCase& game) {
  int refused = 0;
  for_each_position(game, 3, [&](const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& dice) {
    std::vector<SeatOrder> wrong_seat = next;
    wrong_seat[0].seat = static_cast<Seat>(next[0].seat + 1 + dice.draw(200));
    std::vector<SeatOrder> garbled = next;
    Bytes& bytes = garbled.back().order;
    bytes[dice.draw(bytes.size())] = static_cast<char>(dice.draw(256));
    for (const std::vector<SeatOrder>& orders : {wrong_seat, garbled, std::vector<SeatOrder>()}) {
      const std::unique_ptr<AnyMatch> copy = match.clone();
      if (const Result<void> applied = copy->apply(orders)) {
        EXPECT_EQ(orders, garbled);  // It may happen to be legal.
      } else {
        ++refused;
        EXPECT_FALSE(applied.error().str().empty());
        EXPECT_EQ(copy->hash(), match.hash());
        EXPECT_TRUE(game.same_state(*copy, match));
      }
    }
    if (const Result<std::string> words = match.order_words(bytes)) {
      EXPECT_TRUE(is_plain_line(*words));
    }
  });
  EXPECT_GT(refused, 0);
}

void orders_survive_words_and_bytes(const ConformanceCase& game) {
  for_each_position(game, 5, [](const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& /*dice*/) {
    for (const SeatOrder& given : next) {
      std::vector<Bytes> orders = match.candidate_orders(given.seat);
      EXPECT_FALSE(orders.empty());
      orders.insert(orders.end(),
                    {given.order, match.timeout_order(given.seat), match.fault_order(given.seat, Fault::crashed)});
      for (const Bytes& order : orders) {
        const std::string words = must(match.order_words(order));
        EXPECT_EQ(refusal(match.check(given.seat, order)), "accepted") << words;
        EXPECT_EQ(must(match.parse_order(words)), order) << words;
      }
    }
    EXPECT_FALSE(match.parse_order("no such order"));
  });
}

void views_hide_secrets(const ConformanceCase& game) {
  const bool has_secrets = must(find_game(game.setups[0].game))->traits.secrets;
  ASSERT_EQ(has_secrets, static_cast<bool>(game.view_with_other_secrets));
  int scrambled = 0;
  for_each_position(game, 7, [&](const AnyMatch& match, const std::vector<SeatOrder>& /*next*/, Dice& dice) {
    const auto seat = static_cast<Seat>(dice.draw(match.seats()));
    const Field view = match.view_fields(Viewpoint::of(seat));
    const std::string dice_state = match.state_fields().children.back().value;
    for (const FieldValue& leaf : list_fields(view)) {
      if (dice_state.size() > 10 && leaf.value == dice_state) ADD_FAILURE() << leaf.path << " gives away the dice";
    }
    if (const auto other = has_secrets ? game.view_with_other_secrets(match, seat, dice) : std::nullopt) {
      ++scrambled;
      for (const FieldDifference& leak : compare_listings({list_fields(view), list_fields(*other)})) {
        ADD_FAILURE() << leak.path << " shows a secret to seat " << int{seat};
      }
    }
  });
  EXPECT_EQ(scrambled > 0, has_secrets);
}

void bots_and_watchers_leave_the_game_alone(const ConformanceCase& game) {
  for_each_match(game, [](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> by_bots = start_match(request);
    const std::unique_ptr<AnyMatch> from_list = start_match(request);
    by_bots->keep_events(true);
    std::size_t notes = 0;
    while (!by_bots->is_over() && by_bots->step() < 60) {
      const std::vector<std::string> bots{by_bots->step() < 6 ? "best" : "random", "random"};
      const std::vector<SeatOrder> orders = bot_orders(*by_bots, bots);
      ASSERT_EQ(bot_orders(*by_bots, bots), orders);
      must(by_bots->apply(orders));
      must(from_list->apply(orders));
      for (const Viewpoint viewpoint : {Viewpoint::everything(), Viewpoint::spectator(), Viewpoint::of(0)}) {
        EXPECT_EQ(by_bots->scene(viewpoint).step, from_list->step());
        notes += by_bots->move_lines(viewpoint).size();
      }
      ASSERT_EQ(by_bots->hash(), from_list->hash());
    }
    EXPECT_GT(notes, 0);
  });
}

void the_hash_covers_the_whole_state(const ConformanceCase& game) {
  for_each_position(game, 3, [&](const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& dice) {
    EXPECT_TRUE(game.state_survives_bytes(match)) << "serialize() leaves out a field";

    std::vector<SeatOrder> other_orders = next;
    const std::vector<Bytes> legal = match.candidate_orders(next[0].seat);
    other_orders[0].order = legal[dice.draw(legal.size())];
    const std::unique_ptr<AnyMatch> one = match.clone();
    const std::unique_ptr<AnyMatch> other = match.clone();
    must(one->apply(next));
    must(other->apply(other_orders));
    EXPECT_TRUE(game.same_state(*one, *other) || one->hash() != other->hash());

    const std::unique_ptr<AnyMatch> drilled = match.clone();
    drilled->corrupt();
    EXPECT_NE(drilled->hash(), match.hash());
    if (match.step() < 6) {
      EXPECT_THAT(compare_listings({list_fields(match.state_fields()), list_fields(drilled->state_fields())}),
                  ::testing::SizeIs(1));
    }
  });
}

class Conformance : public ::testing::Test {
 public:
  Conformance(void (*check)(const ConformanceCase&), ConformanceCase (*make_case)())
      : check_(check), make_case_(make_case) {}
  void TestBody() override { check_(make_case_()); }

 private:
  void (*check_)(const ConformanceCase&);
  ConformanceCase (*make_case_)();
};

}  // namespace

bool register_conformance(ConformanceCase (*make_case)()) {
  const auto add = [&](const char* name, void (*check)(const ConformanceCase&)) {
    ::testing::RegisterTest("Conformance", name, nullptr, nullptr, __FILE__, __LINE__,
                            [=] { return new Conformance(check, make_case); });
  };
  add("RandomGamesEndWithARanking", random_games_end_with_a_ranking);
  add("IllegalOrdersChangeNothing", illegal_orders_change_nothing);
  add("OrdersSurviveWordsAndBytes", orders_survive_words_and_bytes);
  add("ViewsHideSecrets", views_hide_secrets);
  add("BotsAndWatchersLeaveTheGameAlone", bots_and_watchers_leave_the_game_alone);
  add("TheHashCoversTheWholeState", the_hash_covers_the_whole_state);
  return true;
}

}  // namespace ludo
