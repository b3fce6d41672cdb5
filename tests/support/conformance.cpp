#include "tests/support/conformance.h"

namespace ludo {
namespace {

constexpr std::uint32_t kStepsMax = 100'000;

using PositionCheck = std::function<void(const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& dice)>;

/// Not through the registry, which would give the latest version of the rules.
std::unique_ptr<AnyMatch> start_version(const Game& game, const SetupRequest& request) {
  return must(game.start({.game = game.name,
                          .rules_version = game.rules_version,
                          .seats = static_cast<std::uint8_t>(request.seats),
                          .options = must(normalize_options(game.options, request.options)),
                          .map = must(choose_map(game, request.map, request.seats, request.folder)).bytes,
                          .seed = request.seed}));
}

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
void for_each_position(const ConformanceCase& game, std::uint32_t stride, const PositionCheck& visit) {
  for_each_match(game, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_version(*game.game, request);
    Dice dice(request.seed);
    while (!match->is_over() && !::testing::Test::HasFailure()) {
      ASSERT_LT(match->step(), kStepsMax);
      const std::vector<SeatOrder> orders = bot_orders(*match, {"random"});
      if ((match->step() + request.seed) % stride == 0) visit(*match, orders, dice);
      must(match->apply(orders));
    }
  });
}

void play_out(AnyMatch& match) {
  while (!match.is_over() && match.step() < kStepsMax) must(match.apply(bot_orders(match, {"random"})));
  ASSERT_TRUE(match.is_over()) << "random play does not end";
}

void random_games_end_with_a_ranking(const ConformanceCase& game) {
  for_each_match(game, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_version(*game.game, request);
    const std::vector<Standing> at_first = match->standings();
    play_out(*match);
    ASSERT_THAT(match->standings(), ::testing::SizeIs(request.seats));
    for (const Seat seat : SeatSet::first(request.seats)) EXPECT_EQ(match->standings()[seat].side, at_first[seat].side);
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
      EXPECT_THAT(orders, ::testing::Not(::testing::Contains(match.resign_order())));
      orders.insert(orders.end(),
                    {given.order, match.timeout_order(given.seat), match.fault_order(given.seat, Fault::crashed)});
      for (const Bytes& order : orders) {
        const std::string words = must(match.order_words(order));
        EXPECT_EQ(refusal(match.check(given.seat, order)), "accepted") << words;
        EXPECT_EQ(must(match.parse_order(words)), order) << words;
      }
    }
    EXPECT_EQ(must(match.parse_order("resign")), match.resign_order());
    EXPECT_FALSE(match.parse_order("no such order"));
  });
}

std::string name_of(Viewpoint viewpoint) {
  return viewpoint.is_seat() ? "seat " + std::to_string(viewpoint.seat) : "a spectator";
}

/// One of the seats, and a spectator.
std::array<Viewpoint, 2> draw_viewpoints(const AnyMatch& match, Dice& dice) {
  return {Viewpoint::of(static_cast<Seat>(dice.draw(match.seats()))), Viewpoint::spectator()};
}

/// Without the trait, no screen would be covered and no event held back, so each view must hold the whole state.
void nothing_is_hidden(const ConformanceCase& game) {
  constexpr const char* kAdvice = "a game that hides anything needs the trait `secrets`";
  EXPECT_THAT(game.game->options, ::testing::Each(::testing::Field(&OptionSpec::secret, false))) << kAdvice;
  for_each_position(game, 7, [&](const AnyMatch& match, const std::vector<SeatOrder>& /*next*/, Dice& dice) {
    for (const Viewpoint viewpoint : draw_viewpoints(match, dice)) {
      EXPECT_TRUE(game.same_state(*match.imagine(viewpoint, dice.next()), match))
          << "imagine() cannot rebuild the state from the view of " << name_of(viewpoint) << ": " << kAdvice;
    }
  });
}

void secrets_stay_secret(const ConformanceCase& game) {
  if (!game.game->traits.secrets) return nothing_is_hidden(game);
  ASSERT_TRUE(game.try_other_secrets) << "a game with secrets gives scramble_secrets";
  bool scrambled = false;
  bool events_compared = false;
  for_each_position(game, 3, [&](const AnyMatch& match, const std::vector<SeatOrder>& next, Dice& dice) {
    for (const Viewpoint viewpoint : draw_viewpoints(match, dice)) {
      const SecretsTrial trial = game.try_other_secrets(match, next, viewpoint, dice);
      scrambled = scrambled || trial.scrambled;
      events_compared = events_compared || trial.events_compared;
      for (const std::string& leak : trial.leaks) {
        ADD_FAILURE() << "to " << name_of(viewpoint) << " at step " << match.step() << ", " << leak;
      }
    }
  });
  EXPECT_TRUE(scrambled) << "scramble_secrets never changes a state";
  EXPECT_TRUE(events_compared) << "every step shows what scramble_secrets changed, so no event was tested";
}

std::unique_ptr<AnyMatch> imagine_and_compare(const ConformanceCase& game, const AnyMatch& match, Viewpoint viewpoint,
                                              std::uint64_t seed) {
  SCOPED_TRACE("imagined by " + name_of(viewpoint) + " at step " + std::to_string(match.step()));
  std::unique_ptr<AnyMatch> imagined = match.imagine(viewpoint, seed);
  const Listing view = list_fields(match.view_fields(viewpoint));
  for (const FieldDifference& wrong : compare_listings({view, list_fields(imagined->view_fields(viewpoint))})) {
    ADD_FAILURE() << wrong.path << " is " << wrong.values[1] << ", not " << wrong.values[0];
  }
  EXPECT_EQ(imagined->to_play(), match.to_play());
  EXPECT_TRUE(game.state_survives_bytes(*imagined));

  // The imagined match has other secrets and other dice, and neither may carry over into what is imagined from it.
  const std::unique_ptr<AnyMatch> again = imagined->imagine(viewpoint, seed + 1);
  EXPECT_EQ(again->hash(), match.imagine(viewpoint, seed + 1)->hash()) << "more than the view and the seed is used";
  return imagined;
}

void imagined_matches_fit_the_view(const ConformanceCase& game) {
  for_each_match(game, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_version(*game.game, request);
    Dice dice(request.seed);
    // bot:best leads to positions that random play does not, and later ones are tried less often.
    for (std::uint32_t due = 0; !::testing::Test::HasFailure();) {
      if (match->step() >= due || match->is_over()) {
        due = match->step() + 1 + dice.draw(2 + match->step() / 2);
        for (const Viewpoint viewpoint : draw_viewpoints(*match, dice)) {
          const std::unique_ptr<AnyMatch> imagined = imagine_and_compare(game, *match, viewpoint, dice.next());
          if (dice.draw(8) == 0) play_out(*imagined);
        }
      }
      if (match->is_over()) return;
      ASSERT_LT(match->step(), kStepsMax);
      must(match->apply(bot_orders(*match, {match->step() < 30 ? "best" : "random", "random"})));
    }
  });
}

void bots_and_watchers_leave_the_game_alone(const ConformanceCase& game) {
  for_each_match(game, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> by_bots = start_version(*game.game, request);
    const std::unique_ptr<AnyMatch> from_list = start_version(*game.game, request);
    by_bots->keep_events(true);
    std::size_t lines = 0;
    while (!by_bots->is_over() && by_bots->step() < 60) {
      const std::vector<std::string> bots{by_bots->step() < 6 ? "best" : "random", "random"};
      const std::vector<SeatOrder> orders = bot_orders(*by_bots, bots);
      ASSERT_EQ(bot_orders(*by_bots, bots), orders);
      must(by_bots->apply(orders));
      must(from_list->apply(orders));
      for (const Viewpoint viewpoint : {Viewpoint::everything(), Viewpoint::spectator(), Viewpoint::of(0)}) {
        EXPECT_EQ(by_bots->scene(viewpoint).step, from_list->step());
        lines += by_bots->move_lines(viewpoint).size();
      }
      ASSERT_EQ(by_bots->hash(), from_list->hash());
    }
    EXPECT_GT(lines, 0);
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

/// A twin that the seat imagines has other secrets and other dice, so a bot that peeked at either would tell the two
/// apart.
void shared_bots_go_by_the_view_alone(const ConformanceCase& game) {
  ConformanceCase first_seed = game;
  first_seed.seeds = 1;
  for_each_match(first_seed, [&](const SetupRequest& request) {
    const std::unique_ptr<AnyMatch> match = start_version(*game.game, request);
    for (std::uint32_t due = 0; !match->is_over() && match->step() < 50;) {
      if (match->step() == due) {
        due = 2 * due + 5;
        const Seat seat = match->to_play().front();
        const std::unique_ptr<AnyMatch> twin = match->imagine(Viewpoint::of(seat), request.seed + due);
        for (const SharedBot& bot : shared_bots()) {
          SCOPED_TRACE("bot:" + bot.info.name + " at step " + std::to_string(match->step()));
          std::array dice{Dice(due), Dice(due)};
          const Bytes order = bot.choose(*match, seat, dice[0]);
          EXPECT_EQ(refusal(match->check(seat, order)), "accepted");
          EXPECT_NE(order, match->resign_order());
          EXPECT_EQ(bot.choose(*twin, seat, dice[1]), order);
          EXPECT_EQ(dice[0], dice[1]);
        }
      }
      must(match->apply(bot_orders(*match, {"easy"})));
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

std::span<const ConformanceCheck> conformance_checks() {
  static constexpr std::array<ConformanceCheck, 8> kChecks{
      {{"RandomGamesEndWithARanking", random_games_end_with_a_ranking},
       {"IllegalOrdersChangeNothing", illegal_orders_change_nothing},
       {"OrdersSurviveWordsAndBytes", orders_survive_words_and_bytes},
       {"SecretsStaySecret", secrets_stay_secret},
       {"ImaginedMatchesFitTheView", imagined_matches_fit_the_view},
       {"BotsAndWatchersLeaveTheGameAlone", bots_and_watchers_leave_the_game_alone},
       {"SharedBotsGoByTheViewAlone", shared_bots_go_by_the_view_alone},
       {"TheHashCoversTheWholeState", the_hash_covers_the_whole_state}}};
  return kChecks;
}

bool register_conformance(const char* suite, ConformanceCase (*make_case)()) {
  for (const ConformanceCheck& check : conformance_checks()) {
    ::testing::RegisterTest(suite, check.name, nullptr, nullptr, __FILE__, __LINE__,
                            [=] { return new Conformance(check.run, make_case); });
  }
  return true;
}

}  // namespace ludo
