#pragma once

#include <concepts>

#include "core/rules/rules.h"

namespace ludo {

/// Each function is named through a pointer of its exact type, so a misspelt or mistyped one does not compile.
template <class Signature>
using Function = Signature*;

/// Setting a match up. Setup holds the options and the map, which never change.
template <class G, class Setup = typename G::Setup>
concept SetupRules = requires {
  Function<Game()>{G::describe};
  // It includes `random` and `best`.
  Function<std::vector<Bot<typename G::View, typename G::Order>>()>{G::bots};
  // The map's bytes may come from anyone, so this checks every limit that the rules rely on.
  Function<Result<Setup>(int seats, const OptionValues&, ByteView map)>{G::prepare};
  Function<Timing(const Setup&)>{G::timing};
  Function<typename G::State(const Setup&, Dice&)>{G::start};
};

/// Playing it. State and Order have a serialize().
template <class G, class Setup = typename G::Setup, class State = typename G::State, class Order = typename G::Order>
concept PlayRules = std::regular<State> && std::regular<Order> && requires {
  // Several seats make a simultaneous step. With none, the game is over.
  Function<SeatSet(const Setup&, const State&)>{G::to_play};
  // The seat is to play, and the order is any that decodes.
  Function<Result<void>(const Setup&, const State&, Seat, const Order&)>{G::check};
  // It cannot fail.
  Function<void(const Setup&, State&, std::span<const Given<Order>>, Dice&, Events<typename G::Event>&)>{G::advance};
  Function<Order()>{G::resign_order};
  Function<std::vector<Standing>(const Setup&, const State&)>{G::standings};
  // For each seat, the figure that Game::progress_label names.
  Function<std::vector<std::int64_t>(const Setup&, const State&)>{G::progress};
  // Adds one to some counter, as a faulty machine might.
  Function<void(State&)>{G::corrupt};
};

/// What boards, bots and people get. View has a serialize().
template <class G, class Setup = typename G::Setup, class View = typename G::View, class Order = typename G::Order>
concept ViewRules = requires {
  Function<View(const Setup&, const typename G::State&, Viewpoint)>{G::view};
  // A state that has this view, a seat's or a spectator's, with whatever it hides drawn from the dice. The set-up is
  // a copy, from which to remove its own secrets, such as a chosen deal.
  Function<typename G::State(Setup&, const View&, Dice&)>{G::imagine};
  Function<Order(const View&)>{G::timeout_order};
  // A line without text is left out of the move list.
  Function<MoveLine(const Setup&, const typename G::Event&)>{G::move_line};
  Function<Result<Order>(std::string_view)>{G::parse_order};
  // For any order that decodes.
  Function<std::string(const Order&)>{G::order_words};
};

/// As much of an event as the viewpoint may know. The state is that after the step.
template <class G, class Event = typename G::Event>
concept HidesEvents = std::equality_comparable<Event> && requires {
  Function<std::optional<Event>(const typename G::Setup&, const typename G::State&, const Event&, Viewpoint)>{G::seen};
};

/// Lets machines deal without any of them seeing the others' hands. A deck's cards are numbered from 0.
template <class G, class Setup = typename G::Setup, class State = typename G::State>
concept DealsCards = requires {
  // For each place in the deck, the seat that is dealt it.
  Function<std::vector<Seat>(const Setup&)>{G::deck};
  // The start, for a deck in this order.
  Function<State(const Setup&, ByteView cards)>{G::deal};
  // The seat's cards that a legal order lays face up. Whether it is legal must depend on no other hidden card.
  Function<Bytes(const Setup&, const State&, Seat, const typename G::Order&)>{G::shown_cards};
};

/// A number that changes when the turn timer should start again.
template <class G>
concept CountsTurns = requires { Function<std::uint32_t(const typename G::State&)>{G::turn}; };

/// Every legal order but resigning.
template <class G>
concept ListsOrders = requires { Function<std::vector<typename G::Order>(const typename G::View&)>{G::legal_orders}; };

/// At least one legal order, and not resigning.
template <class G>
concept SamplesOrders =
    requires { Function<std::vector<typename G::Order>(const typename G::View&)>{G::sample_orders}; };

template <class G>
concept HandlesFaults = requires { Function<typename G::Order(Fault)>{G::fault_order}; };

template <class G>
concept RanksHouse = requires {
  Function<std::vector<HouseStanding>(const typename G::Setup&, const typename G::State&)>{G::house_standings};
};

/// A game is a struct of types and pure functions. It has the function of each of its kTraits, and of no other.
template <class G>
concept Rules = SetupRules<G> && PlayRules<G> && ViewRules<G> && (G::kTraits.secrets == HidesEvents<G>) &&
                (G::kTraits.deals == DealsCards<G>) && (G::kTraits.long_turns == CountsTurns<G>) &&
                (G::kTraits.fault_orders == HandlesFaults<G>) && (G::kTraits.house_rivals == RanksHouse<G>) &&
                (G::kTraits.countless_orders ? SamplesOrders<G> : ListsOrders<G>);

}  // namespace ludo
