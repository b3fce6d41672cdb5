// Holds the Rules concept and the conformance suite to games that they must refuse.

#include <gtest/gtest-spi.h>

#include "tests/support/conformance.h"

namespace ludo::auction {

/// Two seats bid in secret from secret purses, for a prize that the set-up keeps secret. The option `leak` names the
/// mistake to make.
struct Auction {
  struct Setup {
    std::string leak;
    int prize = 7;
  };

  struct State {
    std::array<std::uint8_t, 2> purses{};
    std::uint8_t round = 0;

    bool operator==(const State&) const = default;

    template <class Archive>
    void serialize(Archive& ar) {
      ar(CEREAL_NVP(purses), CEREAL_NVP(round));
    }
  };

  struct Order {
    std::uint8_t bid = 0;  // 0 resigns.

    bool operator==(const Order&) const = default;

    template <class Archive>
    void serialize(Archive& ar) {
      ar(CEREAL_NVP(bid));
    }
  };

  using View = State;  // With 0 for a purse that is hidden.

  struct Event {
    Seat seat = 0;
    int bid = 0;
    int purse = 0;

    bool operator==(const Event&) const = default;
  };

  static constexpr GameTraits kTraits{.secrets = true};

  static Game describe() { return {.name = "auction", .options = {{.key = "leak", .kind = OptionSpec::Kind::text}}}; }
  static std::vector<Bot<View, Order>> bots() {
    const auto choose = [](const View& view, Dice& dice) { return legal_orders(view)[dice.draw(2)]; };
    return {{{"random"}, choose}, {{"best"}, choose}};
  }
  static Result<Setup> prepare(int /*seats*/, const OptionValues& options, ByteView /*map*/) {
    return Setup{options.text("leak")};
  }
  static Timing timing(const Setup& /*setup*/) { return {}; }

  static State start(const Setup& /*setup*/, Dice& dice) { return filled({}, dice); }
  static SeatSet to_play(const Setup& /*setup*/, const State& state) { return SeatSet::first(state.round < 9 ? 2 : 0); }
  static Result<void> check(const Setup& /*setup*/, const State& /*state*/, Seat /*seat*/, const Order& order) {
    return order.bid <= 2 ? Result<void>() : Error("too high");
  }
  static void advance(const Setup& /*setup*/, State& state, std::span<const Given<Order>> orders, Dice& /*dice*/,
                      Events<Event>& events) {
    for (const auto& [seat, order] : orders) events.add(Event{seat, order.bid, state.purses[seat]});
    ++state.round;
  }
  static Order resign_order() { return {}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state) {
    return rank_by(progress(setup, state));
  }
  static std::vector<std::int64_t> progress(const Setup& /*setup*/, const State& state) {
    return {state.purses[0], state.purses[1]};
  }
  static void corrupt(State& state) { ++state.purses[0]; }

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint) {
    View view = state;
    if (setup.leak == (viewpoint.is_seat() ? "seat's view" : "spectator's view")) return view;
    for (const Seat seat : SeatSet::first(2)) {
      if (!viewpoint.sees_secrets_of(seat)) view.purses[seat] = 0;
    }
    return view;
  }
  static State imagine(Setup& setup, const View& view, Dice& dice) {
    setup.prize = 0;
    return filled(setup.leak == "forgetful" ? View{.round = view.round} : view, dice);
  }
  static std::optional<Event> seen(const Setup& setup, const State& /*state*/, const Event& event,
                                   Viewpoint viewpoint) {
    if (viewpoint.sees_secrets_of(event.seat)) return event;
    return Event{event.seat, setup.leak == "order in event" ? event.bid : 0,
                 setup.leak == "state in event" ? event.purse : 0};
  }
  static std::vector<Order> legal_orders(const View& /*view*/) { return {{1}, {2}}; }
  static Order timeout_order(const View& /*view*/) { return {1}; }

  static MoveLine move_line(const Setup& setup, const Event& event) {
    return {i18n("%1 bids for %2", SeatName{event.seat}, setup.leak == "move line" ? setup.prize : 0)};
  }
  static Result<Order> parse_order(std::string_view words) {
    for (Order order; order.bid <= 2; ++order.bid) {
      if (words == order_words(order)) return order;
    }
    return Error("no such order");
  }
  static std::string order_words(const Order& order) { return order.bid == 0 ? "resign" : std::to_string(order.bid); }

  static State filled(State state, Dice& dice) {
    for (std::uint8_t& purse : state.purses) {
      if (purse == 0) purse = static_cast<std::uint8_t>(1 + dice.draw(100));
    }
    return state;
  }
};

// In these, a data member hides the function of the same name, as though that had been given another.

struct Undeclared : Auction {
  static constexpr GameTraits kTraits{};
  int seen;
};

struct MisspeltSeen : Auction {
  int seen;
  static std::optional<Event> seeen(const Setup&, const State&, const Event&, Viewpoint);
};

struct MisspeltImagine : Auction {
  int imagine;
  static State imagined(Setup&, const View&, Dice&);
};

struct MistypedView : Auction {
  static View view(const Setup&, const State&, Seat);
};

struct SeenWithoutTheTrait : Auction {
  static constexpr GameTraits kTraits{};
};

template <GameTraits kClaimed>
struct Claiming : Auction {
  static constexpr GameTraits kTraits = kClaimed;
};

static_assert(Rules<Auction> && Rules<Undeclared> && Rules<Claiming<GameTraits{.secrets = true}>>);
static_assert(!Rules<MisspeltSeen> && !Rules<MisspeltImagine> && !Rules<MistypedView> && !Rules<SeenWithoutTheTrait>);
static_assert(!Rules<Claiming<GameTraits{.secrets = true, .long_turns = true}>>);
static_assert(!Rules<Claiming<GameTraits{.secrets = true, .countless_orders = true}>>);
static_assert(!Rules<Claiming<GameTraits{.secrets = true, .fault_orders = true}>>);

void scramble_purses(const Auction::Setup& /*setup*/, Auction::State& state, Viewpoint viewpoint, Dice& /*dice*/) {
  for (const Seat seat : SeatSet::first(2)) {
    if (!viewpoint.sees_secrets_of(seat)) ++state.purses[seat];
  }
}

/// All that the conformance suite says against the game.
template <Rules G>
std::string complaints(const std::string& leak, decltype(ConformancePlan<G>::scramble_secrets) scramble) {
  const Game game = make_game<G>(1);
  ::testing::TestPartResultArray results;
  {
    const ::testing::ScopedFakeTestPartResultReporter reporter(&results);
    const ConformanceCase checks = conformance_case<G>(
        game, {.setups = {{.seats = 2, .options = {{"leak", leak}}}}, .seeds = 20, .scramble_secrets = scramble});
    for (const ConformanceCheck& check : conformance_checks()) check.run(checks);
  }
  std::string all;
  for (int i = 0; i < results.size(); ++i) all += results.GetTestPartResult(i).message();
  return all;
}

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

TEST(ConformanceSuite, PassesAGameThatKeepsItsSecrets) {
  EXPECT_EQ(complaints<Auction>("", scramble_purses), "");
}

TEST(ConformanceSuite, FailsAViewThatLeaks) {
  EXPECT_THAT(complaints<Auction>("seat's view", scramble_purses), ContainsRegex("seat . at step ., the view shows"));
  EXPECT_THAT(complaints<Auction>("spectator's view", scramble_purses),
              ContainsRegex("spectator at step ., the view shows a secret in purses"));
}

TEST(ConformanceSuite, FailsAnEventOrAMoveLineThatLeaks) {
  EXPECT_THAT(complaints<Auction>("state in event", scramble_purses), HasSubstr("the events show a secret"));
  EXPECT_THAT(complaints<Auction>("order in event", scramble_purses), HasSubstr("the events show a secret"));
  EXPECT_THAT(complaints<Auction>("move line", scramble_purses), HasSubstr("a move line shows a secret"));
}

TEST(ConformanceSuite, FailsSecretsThatAreNotDeclaredOrNotTested) {
  EXPECT_THAT(complaints<Undeclared>("", nullptr), HasSubstr("needs the trait `secrets`"));
  EXPECT_THAT(complaints<Auction>("", nullptr), HasSubstr("gives scramble_secrets"));
  EXPECT_THAT(complaints<Auction>("", [](const Auction::Setup&, Auction::State&, Viewpoint, Dice&) {}),
              HasSubstr("never changes a state"));
}

TEST(ConformanceSuite, FailsAnImaginedStateThatHasAnotherView) {
  EXPECT_THAT(complaints<Auction>("forgetful", scramble_purses), ContainsRegex("purses.* is [0-9]+, not [0-9]+"));
}

}  // namespace ludo::auction
