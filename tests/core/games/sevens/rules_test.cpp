#include "core/games/sevens/sevens.h"
#include "tests/support/conformance.h"

namespace ludo::sevens {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Cards cards_named(std::string_view names) {
  Cards cards;
  for (const std::string_view name : split(names)) cards.insert(parse_card(name).value());
  return cards;
}

/// The 48 cards by increasing (k x (id + 1)^3) mod 53: a deal that needs no dice.
std::string test_deal(int k) {
  std::map<int, std::string> by_key;
  for (Card card = 0; card < kCards; ++card) {
    if (rank_of(card) != kSevenRank) by_key[k * (card + 1) * (card + 1) * (card + 1) % 53] = card_name(card);
  }
  std::string deal;
  for (const auto& [key, name] : by_key) deal += (deal.empty() ? "" : ",") + name;
  return deal;
}

struct Deal {
  explicit Deal(int seats, int k = 1, std::vector<Option> options = {}) {
    options.push_back({"deal", test_deal(k)});
    match = start_match({.game = "sevens", .seats = seats, .options = std::move(options)});
    match->keep_events(true);
  }

  const State& state() const { return state_of<Sevens>(*match); }
  void play(std::string_view orders) const {
    for (const std::string_view order : split(orders, ",")) must(play_words(*match, {std::string(order)}));
  }
  std::vector<std::string> play_lowest() const {
    std::vector<std::string> words;
    while (!match->is_over()) {
      const std::vector<SeatOrder> step = bot_orders(*match, {"lowest"});
      words.push_back(must(match->order_words(step[0].order)));
      must(match->apply(step));
    }
    return words;
  }
  std::vector<int> ranks() const {
    std::vector<int> places;
    for (const Standing& standing : match->standings()) places.push_back(standing.rank);
    return places;
  }
  View view(Viewpoint viewpoint) const { return std::any_cast<SceneOf<Sevens>>(match->scene(viewpoint).content).view; }
  std::string first_note(Viewpoint viewpoint) const { return match->move_lines(viewpoint).at(0).text.str(); }

  std::unique_ptr<AnyMatch> match;
};

std::vector<std::string> cards_joined_by(State& state, Order order) {
  std::vector<Event> kept;
  Events<Event> events(kept);
  Dice dice;
  Sevens::advance({}, state, std::array{Given<Order>{state.turn, order}}, dice, events);
  std::vector<std::string> names;
  for (const Event& event : kept) {
    if (event.kind == Event::Kind::joined) names.push_back(card_name(event.card));
  }
  return names;
}

std::string setup_refusal(int seats, const Option& option) {
  return refusal(resolve_setup({.game = "sevens", .seats = seats, .options = {option}}));
}

TEST(SevensExamples, TheSixesAndEightsArePlayableAtTheStart) {
  EXPECT_EQ(open_ends(Deal(4).state().table), cards_named("6C 8C 6D 8D 6H 8H 6S 8S"));
  EXPECT_EQ(parse_card("6C"), 5);
  EXPECT_EQ(parse_card("8S"), 46);
}

TEST(SevensExamples, AnEliminatedHandJoinsTheRowsAsItFits) {
  State state{.table = cards_named("7C 7D 5H 6H 7H 8H 7S"),
              .players = {{{.hand = cards_named("8C 9C JC AH 3H 4H"), .passes = 2},
                           {.hand = cards_named("2H KS")},
                           {.hand = cards_named("QS")},
                           {.hand = cards_named("JS")}}}};
  EXPECT_THAT(cards_joined_by(state, {Order::kPass}), ElementsAre("8C", "9C", "4H", "3H"));
  EXPECT_EQ(state.waiting, cards_named("JC AH"));
  EXPECT_THAT(cards_joined_by(state, {*parse_card("2H")}), ElementsAre("AH"));
  EXPECT_EQ(state.waiting, cards_named("JC"));

  state.players[2].hand = cards_named("QC");
  EXPECT_EQ(refusal(Sevens::check({}, state, 2, {*parse_card("QC")})), "QC is not adjacent to its row");
}

TEST(SevensExamples, TheLastSeatWinsWhenEverybodyPasses) {
  for (const int seats : {2, 3, 4}) {
    const Deal deal(seats);
    while (!deal.match->is_over()) deal.play("pass");
    EXPECT_EQ(deal.match->step(), 3 * seats - 1);
    for (int seat = 0; seat < seats; ++seat) EXPECT_EQ(deal.ranks()[seat], seats - seat);
  }
}

TEST(SevensExamples, FirstDealWithFourPlayers) {
  const Deal deal(4, 1);
  EXPECT_EQ(deal.state().players[0].hand, cards_named("AC 3C 9C JC QC 2D 6D 9D JD 2H 6H 6S"));
  const std::vector<std::string> orders = deal.play_lowest();
  ASSERT_EQ(orders.size(), 40);
  EXPECT_EQ(join(std::span(orders).first(8), ","), "play 6D,play 5D,play 6C,play 8C,play 9C,play 5C,play TC,play 8D");
  EXPECT_THAT(orders, Contains("pass").Times(6));
  EXPECT_NE(deal.state().players[3].eliminated, 0);
  EXPECT_THAT(deal.match->progress(), ElementsAre(0, 3, 2, 0));
  EXPECT_THAT(deal.ranks(), ElementsAre(1, 3, 2, 4));
}

TEST(SevensExamples, FirstDealWithThreePlayers) {
  const Deal deal(3, 1);
  EXPECT_EQ(deal.play_lowest().size(), 36);
  EXPECT_EQ(deal.state().players[1].eliminated, 1);
  EXPECT_EQ(deal.state().players[2].eliminated, 2);
  EXPECT_THAT(deal.match->progress(), ElementsAre(1, 0, 0));
  EXPECT_THAT(deal.ranks(), ElementsAre(1, 3, 2));
}

TEST(SevensExamples, SecondDealWithTwoPlayers) {
  const Deal deal(2, 2);
  EXPECT_THAT(deal.play_lowest(), testing::AllOf(testing::SizeIs(48), Contains("pass").Times(2)));
  EXPECT_THAT(deal.match->progress(), ElementsAre(2, 0));
  EXPECT_THAT(deal.ranks(), ElementsAre(2, 1));
}

TEST(SevensExamples, ThirdDealWithFourPlayers) {
  const Deal deal(4, 3);
  EXPECT_EQ(deal.play_lowest().size(), 43);
  EXPECT_NE(deal.state().players[2].eliminated, 0);
  EXPECT_THAT(deal.match->progress(), ElementsAre(1, 0, 0, 1));
  EXPECT_THAT(deal.ranks(), ElementsAre(2, 1, 4, 2));
}

TEST(SevensRules, NoRowWrapsRoundOrRunsIntoAnotherSuit) {
  EXPECT_EQ(open_ends(cards_named("7C 8C 9C TC JC QC KC AH 2H 3H 4H 5H 6H 7H")), cards_named("6C 8H"));
  EXPECT_EQ(beyond(*parse_card("JD")), cards_named("QD KD"));
  EXPECT_EQ(beyond(*parse_card("3S")), cards_named("AS 2S"));
}

TEST(SevensRules, ResigningEliminatesAtOnceAndTheSeatIsSkipped) {
  const Deal deal(3);
  deal.play("pass,resign,pass,pass");
  EXPECT_EQ(deal.state().turn, 2);
  EXPECT_THAT(deal.match->progress(), ElementsAre(16, 0, 16));
  EXPECT_THAT(deal.ranks(), ElementsAre(1, 3, 1));
}

TEST(SevensRules, RefusesOrdersWithAReason) {
  const Deal deal(4);
  const Hash before = deal.match->hash();
  const auto reason = [&](const char* words) { return refusal(play_words(*deal.match, {words})); };
  EXPECT_THAT(reason("play 8C"), HasSubstr("8C is not your card"));
  EXPECT_THAT(reason("play 7C"), HasSubstr("7C is not your card"));
  EXPECT_THAT(reason("play 9C"), HasSubstr("9C is not adjacent"));
  EXPECT_THAT(reason("play 1C"), HasSubstr("\"1C\" is not a card"));
  for (const char* words : {"", "play", "play 6D 6H", "pass 6D", "fold"}) {
    EXPECT_THAT(reason(words), HasSubstr("is not an order"));
  }
  EXPECT_EQ(refusal(deal.match->check(0, encode(Order{200}))), "there is no such order");
  EXPECT_EQ(refusal(deal.match->check(1, encode(Order{}))), "it is not your turn");
  EXPECT_EQ(deal.match->hash(), before);
  deal.play("resign,resign,resign");
  EXPECT_EQ(refusal(deal.match->check(3, encode(Order{}))), "the game is over");
}

TEST(SevensRules, ReadsOrdersAsPeopleTypeThem) {
  EXPECT_EQ(Sevens::order_words(must(Sevens::parse_order("  Play\t10d\r\n"))), "play TD");
  EXPECT_EQ(Sevens::order_words(must(Sevens::parse_order("PASS"))), "pass");
}

TEST(SevensRules, HandsAndChosenPassesStaySecretUntilTheEnd) {
  const Deal deal(4);
  deal.play("pass");
  for (const Viewpoint other : {Viewpoint::of(1), Viewpoint::spectator()}) {
    EXPECT_EQ(deal.first_note(other), "seat 0 passes");
    EXPECT_TRUE((deal.view(other).players[0].hand | deal.view(other).players[0].held_back).empty());
    EXPECT_EQ(deal.view(other).players[0].cards, 12);
  }
  for (const Viewpoint owner : {Viewpoint::of(0), Viewpoint::everything()}) {
    EXPECT_EQ(deal.first_note(owner), "seat 0 passes, holding a card back");
  }
  deal.play("resign,resign,resign");
  EXPECT_EQ(deal.view(Viewpoint::spectator()).players[0].hand.size(), 12);
  EXPECT_EQ(deal.view(Viewpoint::spectator()).players[0].held_back, cards_named("6D 6H 6S"));
}

TEST(SevensOptions, FirstChoosesWhoStarts) {
  EXPECT_EQ(Deal(3, 1, {{"first", "2"}}).match->to_play(), SeatSet::only(2));
  EXPECT_EQ(setup_refusal(3, {"first", "3"}), "the option first is 3, but the seats are 0 to 2");
}

TEST(SevensOptions, PassesSetsThePassThatEliminates) {
  for (int passes = 1; passes <= 9; ++passes) {
    const Deal deal(2, 1, {{"passes", std::to_string(passes)}});
    while (!deal.match->is_over()) deal.play("pass");
    EXPECT_EQ(deal.match->step(), 2 * passes - 1);
  }
  for (const char* passes : {"0", "10"}) EXPECT_THAT(setup_refusal(2, {"passes", passes}), HasSubstr("1 to 9"));
}

TEST(SevensOptions, APlayClearsOnlyConsecutivePasses) {
  for (const std::string count : {"total", "consecutive"}) {
    const Deal deal(2, 1, {{"pass_count", count}});
    deal.play("pass,pass,play 6D");
    EXPECT_EQ(deal.state().players[0].passes, count == "total" ? 1 : 0);
    EXPECT_EQ(deal.state().players[1].passes, 1);
  }
}

TEST(SevensOptions, ATimeOutPlaysTheLowestCardOrPasses) {
  EXPECT_EQ(Deal(4).match->timing().turn_ms, 0);
  const Deal deal(4, 1, {{"turn_seconds", "20"}});
  EXPECT_EQ(deal.match->timing().turn_ms, 20'000);
  EXPECT_EQ(must(deal.match->order_words(deal.match->timeout_order(0))), "play 6D");
  EXPECT_EQ(Sevens::timeout_order({.hand = cards_named("AC"), .table = deal.state().table}), Order{Order::kPass});
}

TEST(SevensOptions, RefusesABadDealWithItsCause) {
  const std::string rest = test_deal(1).substr(3);
  EXPECT_THAT(setup_refusal(4, {"deal", rest}), HasSubstr("lists 47 cards"));
  EXPECT_THAT(setup_refusal(4, {"deal", "ZZ," + rest}), HasSubstr("item 1, \"ZZ\", is not a card"));
  EXPECT_THAT(setup_refusal(4, {"deal", "7H," + rest}), HasSubstr("7H starts on the table"));
  EXPECT_THAT(setup_refusal(4, {"deal", "KS," + rest}), HasSubstr("lists KS twice"));
  EXPECT_EQ(setup_refusal(4, {"deal", "ac; " + ascii_lower(rest)}), "accepted");
}

TEST(SevensOptions, SeatsTwoToFour) {
  for (const int seats : {1, 5}) EXPECT_NE(setup_refusal(seats, {"first", "0"}), "accepted");
}

}  // namespace
}  // namespace ludo::sevens
