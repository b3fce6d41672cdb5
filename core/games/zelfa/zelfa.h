#pragma once

#include "core/games/zelfa/tactics.h"
#include "core/rules/rules.h"

namespace ludo::zelfa {

/// Only the fields of its kind are set and encoded.
struct Order {
  enum class Kind : std::uint8_t { end, move, rotate, attack, fireball, heal, compose, give, resign, count };

  Kind kind = Kind::end;
  Cell cell;
  Facing facing = Facing::north;
  std::uint8_t id = 0;
  Seat seat = 0;
  Lineup lineup{};

  static Order move(Cell to) { return {.kind = Kind::move, .cell = to}; }
  static Order rotate(Facing to) { return {.kind = Kind::rotate, .facing = to}; }
  static Order attack() { return {.kind = Kind::attack}; }
  static Order fireball(Cell at) { return {.kind = Kind::fireball, .cell = at}; }
  static Order heal(int ally) { return {.kind = Kind::heal, .id = static_cast<std::uint8_t>(ally)}; }
  static Order compose(const Lineup& classes) { return {.kind = Kind::compose, .lineup = classes}; }
  static Order give(int character, int to) {
    return {.kind = Kind::give, .id = static_cast<std::uint8_t>(character), .seat = static_cast<Seat>(to)};
  }

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(kind));
    if (kind == Kind::move || kind == Kind::fireball) ar(CEREAL_NVP(cell));
    if (kind == Kind::rotate) ar(CEREAL_NVP(facing));
    if (kind == Kind::heal || kind == Kind::give) ar(CEREAL_NVP(id));
    if (kind == Kind::give) ar(CEREAL_NVP(seat));
    if (kind == Kind::compose) ar(CEREAL_NVP(lineup));
  }
};

/// The state holds no secret: both teams are composed in one step, and the dice are kept elsewhere.
struct View {
  std::optional<Seat> seat;
  Setup setup;
  State state;

  const Map& map() const { return *setup.map; }
};

/// The form that bot programs read.
Field field_of(const View& view);

struct Event {
  enum class Kind : std::uint8_t {
    composed,
    round_began,
    moved,
    rotated,
    attacked,
    missed,
    hit,
    blocked,
    healed,
    fell,
    gave,
    resigned,
    capped,
    won,
    drawn
  };

  /// A character, as a sentence names it.
  struct Who {
    int id = 0;
    Class role = Class::warrior;
  };

  Kind kind = Kind::drawn;
  Seat seat = 0;  // Who acts; for `fell`, who loses the character; for `gave`, who gets it; for `won`, the captain.
  Who actor;
  Who target;
  int amount = 0;  // Damage, healing, or the round's number.
  Side side = Side::front;
  Facing facing = Facing::north;
  Lineup lineup{};
  std::vector<Cell> cells;  // A move's path, or what an attack covers, with a fireball's target first.
};

struct Zelfa {
  using Setup = zelfa::Setup;
  using State = zelfa::State;
  using Order = zelfa::Order;
  using View = zelfa::View;
  using Event = zelfa::Event;

  static constexpr GameTraits kTraits{.long_turns = true};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Hints<Zelfa> hints();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& setup) { return {.turn_ms = setup.turn_seconds * 1000}; }

  static State start(const Setup& setup, Dice& dice);
  static SeatSet to_play(const Setup& setup, const State& state);
  static std::uint32_t turn(const State& state) { return state.turn; }
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {.kind = Order::Kind::resign}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.characters[0].taken; }

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint);
  static State imagine(Setup& /*setup*/, const View& view, Dice& /*dice*/) { return view.state; }
  static std::vector<Order> legal_orders(const View& view);
  static Order timeout_order(const View& view);

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<Zelfa>;

bool is_allowed_lineup(const Setup& setup, const Lineup& lineup);

/// The attacks or heals open to the active character where it stands, whether or not it has acted.
std::vector<Order> actions_of(const Map& map, const State& state);

/// The `give` orders open to a seat.
std::vector<Order> gifts_of(const Setup& setup, const State& state, Seat seat);

/// The team's seats that will have no character in the next round, although they had one in this.
SeatSet seats_left_empty_handed(const State& state, int team);

/// A character for such a seat, from a team-mate who has several.
std::optional<Order> spare_gift(const State& state, int team);

Text class_name(Class role);
/// Such as "Archer 7".
Text character_name(int id, Class role);

}  // namespace ludo::zelfa
