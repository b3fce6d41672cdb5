#pragma once

#include "core/games/cassebloc/map.h"
#include "core/rules/rules.h"

namespace ludo::cassebloc {

inline constexpr int kTickMs = 250;
/// In real time, the option `rounds` counts this many ticks for each of its rounds.
inline constexpr int kTicksPerRound = 12;

/// The options. In real time a round is a tick.
struct Settings {
  std::uint8_t players = kPlayersMin;
  std::uint16_t rounds = 60;
  bool own_cell = false;
  bool bricks_stop = false;
  bool realtime = false;

  int actions() const { return realtime ? 1 : 3; }
  int fuse() const { return realtime ? 9 : 3; }
  int invincibility() const { return realtime ? 6 : 2; }
};

struct Setup {
  Settings settings;
  int turn_seconds = 0;
  Map map;
};

enum class Item : std::uint8_t {
  bomb_up,
  bomb_down,
  yellow_flame,
  blue_flame,
  red_flame,
  bomb_pass,
  bomb_kick,
  invincibility,
  heart,
  life
};
enum class Ability : std::uint8_t { none, pass, kick, count };
enum class Heart : std::uint8_t { none, held, spent, count };

Field field_of(Ability ability);
Field field_of(Heart heart);

struct Player {
  Cell cell;
  std::uint16_t lives = 0;  // 0: off the map.
  std::uint16_t capacity = 0;
  std::uint8_t range = 0;
  Ability ability = Ability::none;
  Heart heart = Heart::none;
  std::uint8_t invincible = 0;  // The bomb phases that it still lasts.
  std::uint16_t bricks = 0;
  std::uint8_t fell = 0;  // Greater for those who left later, and equal for those who left together.

  bool alive() const { return lives > 0; }
  bool operator==(const Player&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(cell), CEREAL_NVP(lives), CEREAL_NVP(capacity), CEREAL_NVP(range), CEREAL_NVP(ability),
       CEREAL_NVP(heart), CEREAL_NVP(invincible), CEREAL_NVP(bricks), CEREAL_NVP(fell));
  }
};

struct Bomb {
  Cell cell;
  Seat owner = 0;
  std::uint8_t fuse = 0;

  bool operator==(const Bomb&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(cell), CEREAL_NVP(owner), CEREAL_NVP(fuse));
  }
};

struct State {
  Grid grid;
  std::array<Player, kPlayersMax> players;  // A seat that nobody has is never alive.
  std::vector<Bomb> bombs;                  // Oldest first.
  std::uint16_t round = 1;
  Seat turn = 0;  // In real time, the seat whose action comes first.
  std::uint8_t actions_left = 0;
  bool over = false;

  SeatSet living() const;
  const Bomb* bomb_at(Cell cell) const;
  int bombs_free(Seat seat) const;

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(grid), CEREAL_NVP(players), CEREAL_NVP(bombs), CEREAL_NVP(round), CEREAL_NVP(turn),
       CEREAL_NVP(actions_left), CEREAL_NVP(over));
  }
};

enum class Verb : std::uint8_t { move, kick, bomb, end, wait, resign };

/// One byte: four moves, four kicks, five bombs, then the verbs that take no direction.
struct Order {
  static constexpr std::uint8_t kBombHere = 12;
  static constexpr std::uint8_t kCount = 16;

  std::uint8_t code = kBombHere + 1;

  /// Only a bomb can go `here`.
  static constexpr Order of(Verb verb, Direction direction = Direction::here) {
    const int place = static_cast<int>(verb);
    return {static_cast<std::uint8_t>(verb <= Verb::bomb ? place * 4 + static_cast<int>(direction) : place + 10)};
  }

  constexpr bool well_formed() const { return code < kCount; }
  constexpr Verb verb() const { return static_cast<Verb>(code < kBombHere ? code / 4 : code - 10); }
  constexpr Direction direction() const {
    return code < kBombHere ? static_cast<Direction>(code % 4) : Direction::here;
  }
  constexpr bool is_action() const { return code <= kBombHere; }

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(code));
  }
};

/// Nothing is secret, so a view is the whole state.
struct View {
  std::optional<Seat> seat;
  Settings settings;
  State state;
};

/// The view as bot programs read it.
Field field_of(const View& view);

/// The cross that one bomb covers.
struct Blast {
  Cell cell;
  Seat owner = 0;
  std::array<std::uint8_t, 4> reach{};  // Cells covered in each Direction.
  std::uint8_t phase = 1;               // In a forecast: 1 for the coming bomb phase, and so on.
  std::uint8_t link = 0;                // 0 if its fuse ran out; otherwise one more than the blast that set it off.
  Seat lit_by = 0;                      // The owner of that blast.
};

struct Event {
  enum class Kind : std::uint8_t {
    moved,
    jumped,
    laid,
    kicked,
    picked_up,
    dropped,  // A real-time action that was impossible when its moment came.
    ended,
    resigned,
    exploded,
    shielded,
    hurt,
    heart_spent,
    eliminated,
    broke_bricks,
    capped,
    won,
    drawn,
    round_began
  };

  Kind kind = Kind::ended;
  Seat seat = 0;
  Order order;  // Of an action.
  Cell from;    // Where the player, or the kicked bomb, was.
  Cell to;      // Where the player or the bomb is now.
  Item item = Item::bomb_up;
  SeatSet seats;  // The owners of the blasts that hit, or those who share a draw.
  int count = 0;  // Lives lost, bricks broken, or the round's number.
  Blast blast;
};

struct CasseBloc {
  using Setup = cassebloc::Setup;
  using State = cassebloc::State;
  using Order = cassebloc::Order;
  using View = cassebloc::View;
  using Event = cassebloc::Event;

  static constexpr GameTraits kTraits{.long_turns = true};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Hints<CasseBloc> hints();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& setup) {
    return setup.settings.realtime ? Timing{.tick_ms = kTickMs} : Timing{.turn_ms = setup.turn_seconds * 1000};
  }

  static State start(const Setup& setup, Dice& dice);
  static std::uint32_t turn(const State& state) { return (state.round - 1U) * kPlayersMax + state.turn; }
  static SeatSet to_play(const Setup& setup, const State& state);
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return Order::of(Verb::resign); }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.players[0].bricks; }

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint);
  static State imagine(Setup& /*setup*/, const View& view, Dice& /*dice*/) { return view.state; }
  static std::vector<Order> legal_orders(const View& view);
  static Order timeout_order(const View& view) { return Order::of(view.settings.realtime ? Verb::wait : Verb::end); }

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<CasseBloc>;

/// Those who rank first, as things stand.
SeatSet leaders(const Settings& settings, const State& state);

Text item_name(Item item);

}  // namespace ludo::cassebloc
