#pragma once

#include <array>

#include "core/games/sevens/cards.h"
#include "core/rules/rules.h"

namespace ludo::sevens {

inline constexpr int kPlayersMax = 4;
inline constexpr int kDealtCards = kCards - kSuits;

struct Setup {
  int players = kPlayersMax;
  Seat first = 0;
  int passes = 3;  // The pass that eliminates.
  bool consecutive = false;
  int turn_seconds = 0;
  std::optional<std::array<Card, kDealtCards>> deal;
};

struct Player {
  Cards hand;
  Cards held_back;  // Playable cards that were in the hand at one of its passes.
  std::uint8_t passes = 0;
  std::uint8_t eliminated = 0;  // 1 for the first to go, and so on; 0 while playing.

  bool operator==(const Player&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(hand), CEREAL_NVP(held_back), CEREAL_NVP(passes), CEREAL_NVP(eliminated));
  }
};

struct State {
  Cards table;
  Cards waiting;
  std::array<Player, kPlayersMax> players;
  Seat turn = 0;
  std::optional<Seat> winner;

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(table), CEREAL_NVP(waiting), CEREAL_NVP(players), CEREAL_NVP(turn), CEREAL_NVP(winner));
  }
};

/// One byte, which keeps a whole replay small: a card to play, or one of the two codes after the cards.
struct Order {
  static constexpr std::uint8_t kPass = kCards;
  static constexpr std::uint8_t kResign = kCards + 1;

  std::uint8_t code = kPass;

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(code));
  }
};

struct PlayerView {
  Cards hand;       // Empty unless the viewer may see it.
  Cards held_back;  // Likewise.
  std::uint8_t cards = 0;
  std::uint8_t passes = 0;
  bool eliminated = false;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(hand), CEREAL_NVP(held_back), CEREAL_NVP(cards), CEREAL_NVP(passes), CEREAL_NVP(eliminated));
  }
};

struct View {
  std::optional<Seat> seat;
  Cards hand;
  Cards table;
  Cards waiting;
  Seat turn = 0;
  std::optional<Seat> winner;
  std::uint8_t pass_limit = 0;
  bool consecutive = false;
  std::uint8_t player_count = 0;
  std::array<PlayerView, kPlayersMax> players;  // Not a vector: bulk play makes a view for every order.

  Cards playable() const { return hand & open_ends(table); }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(seat), CEREAL_NVP(hand), CEREAL_NVP(table), CEREAL_NVP(waiting), CEREAL_NVP(turn), CEREAL_NVP(winner),
       CEREAL_NVP(pass_limit), CEREAL_NVP(consecutive),
       cereal::make_nvp("players", std::span(players).first(player_count)));
  }
};

struct Event {
  enum class Kind : std::uint8_t { played, passed, passed_by_choice, resigned, eliminated, joined, won };

  Kind kind = Kind::passed;
  Seat seat = 0;
  Card card = 0;  // Played, or a waiting card that joined its row.

  bool operator==(const Event&) const = default;
};

struct Sevens {
  using Setup = sevens::Setup;
  using State = sevens::State;
  using Order = sevens::Order;
  using View = sevens::View;
  using Event = sevens::Event;

  static constexpr GameTraits kTraits{.secrets = true, .deals = true};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Hints<Sevens> hints();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& setup) { return {.turn_ms = setup.turn_seconds * 1000}; }

  static State start(const Setup& setup, Dice& dice);
  static SeatSet to_play(const Setup& /*setup*/, const State& state) {
    return state.winner ? SeatSet() : SeatSet::only(state.turn);
  }
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {Order::kResign}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.players[0].passes; }

  static std::vector<Seat> deck(const Setup& setup);
  static State deal(const Setup& setup, ByteView cards);
  static Bytes shown_cards(const Setup& setup, const State& state, Seat seat, const Order& order);

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint);
  static State imagine(Setup& setup, const View& view, Dice& dice);
  static std::optional<Event> seen(const Setup& setup, const State& state, const Event& event, Viewpoint viewpoint);
  static std::vector<Order> legal_orders(const View& view);
  static Order timeout_order(const View& view);

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<Sevens>;

}  // namespace ludo::sevens
