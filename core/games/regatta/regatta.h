#pragma once

#include "core/games/regatta/events.h"
#include "core/games/regatta/motion.h"
#include "core/rules/rules.h"

namespace ludo::regatta {

inline constexpr Fixed kSight{1000};
inline constexpr Fixed kWatchSight{5000};
inline constexpr Fixed kCannonRange{500};
inline constexpr std::size_t kActionsMax = 1000;
inline constexpr std::size_t kWakeTurns = 12;

/// What every seat knows from the start.
struct Course {
  Mode mode = Mode::regatta;
  int turns = 0;  // The limit.
  ShipDesign ship;
  Hull hull;  // At the origin.
  std::vector<Feature> checkpoints;
  bool repeat_moves = false;
  bool shifting_wind = false;
  bool reef_angle = false;

  /// Whether a ship that ends its turn in that pose takes the checkpoint.
  bool takes_checkpoint(std::size_t checkpoint, const Pose& pose) const {
    return probe(checkpoints[checkpoint].outline, hull.at(pose)).touching;
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(mode), CEREAL_NVP(turns), CEREAL_NVP(ship), CEREAL_NVP(checkpoints), CEREAL_NVP(repeat_moves),
       CEREAL_NVP(shifting_wind), CEREAL_NVP(reef_angle));
  }
};

struct Setup {
  std::shared_ptr<const Course> course;
  std::shared_ptr<const std::vector<Feature>> features;  // The reefs and streams.
  std::vector<const Feature*> sea;                       // The same, as Waters wants them.
  std::vector<Pose> starts;                              // One for each seat.
  Wind wind;
  int turn_seconds = 0;
};

struct Ship {
  Pose position;
  std::int32_t life = 0;
  ShipStatus outcome = ShipStatus::playing;
  bool at_sea = true;
  bool watching = false;
  std::int32_t checkpoints = 0;
  std::int32_t last_turn = 0;  // The turn of its outcome.
  std::int32_t damage_dealt = 0;
  Deck deck;
  std::vector<Pose> wake;
  std::vector<std::uint8_t> charted;  // 1 for each reef and stream that it has seen.

  Fixed sight() const { return watching ? kWatchSight : kSight; }
  bool operator==(const Ship&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(position), CEREAL_NVP(life), CEREAL_NVP(outcome), CEREAL_NVP(at_sea), CEREAL_NVP(watching),
       CEREAL_NVP(checkpoints), CEREAL_NVP(last_turn), CEREAL_NVP(damage_dealt), CEREAL_NVP(deck), CEREAL_NVP(wake),
       CEREAL_NVP(charted));
  }
};

struct State {
  std::int32_t turn = 0;
  Wind wind;
  std::vector<Ship> ships;

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(turn), CEREAL_NVP(wind), CEREAL_NVP(ships));
  }
};

struct Order {
  std::vector<Action> actions;
  ShipStatus quit =
      ShipStatus::playing;  // Or, with no actions, `resigned` or the way in which the seat's program failed.

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(actions), CEREAL_NVP(quit));
  }
};

/// A reef or a stream that the viewer has seen.
struct Charted {
  std::shared_ptr<const Feature> feature;
  bool in_sight = false;  // Or only remembered.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("feature", *feature), CEREAL_NVP(in_sight));
  }
};

struct ShipView {
  // Known to all.
  ShipStatus outcome = ShipStatus::playing;
  bool at_sea = true;  // Not once it has finished, sunk or resigned.
  int rank = 1;
  std::optional<std::int64_t> score;
  int checkpoints = 0;  // Taken, so also the place of the next one.
  int damage_dealt = 0;

  // Known when it is in sight. Once it has left the sea, this is where it left.
  bool in_sight = false;
  Pose position;
  int life = 0;
  int open_sails = 0;
  std::vector<Pose> wake;  // Where it started its last few turns, oldest first.

  // Known to its own seat.
  std::optional<Deck> deck;
  Fixed sight;  // The radius of its circle of sight; 0 when unknown, or once it no longer plays.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(outcome), CEREAL_NVP(at_sea), CEREAL_NVP(rank), CEREAL_NVP(score), CEREAL_NVP(checkpoints),
       CEREAL_NVP(damage_dealt), CEREAL_NVP(in_sight), CEREAL_NVP(position), CEREAL_NVP(life), CEREAL_NVP(open_sails),
       CEREAL_NVP(wake), CEREAL_NVP(deck), CEREAL_NVP(sight));
  }
};

/// A spectator sees what all the ships still playing see. The fog lifts for a seat that no longer plays.
struct View {
  std::optional<Seat> seat;
  int turn = 0;  // The one about to be played, from 0.
  bool over = false;
  bool fog = true;  // False when the whole sea and every ship are shown.
  std::shared_ptr<const Course> course;
  Wind wind;
  std::vector<Charted> sea;     // In the map's order.
  std::vector<ShipView> ships;  // By seat.

  /// For a seat's view.
  const ShipView& own() const { return ships[*seat]; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(seat), CEREAL_NVP(turn), CEREAL_NVP(over), CEREAL_NVP(fog), cereal::make_nvp("course", *course),
       CEREAL_NVP(wind), CEREAL_NVP(sea), CEREAL_NVP(ships));
  }
};

/// What a shot from `from` takes from a ship at `target`, if it hits.
int cannon_damage(Vec2 from, Vec2 target);
Fired cannon_shot(const ShipDesign& design, const Deck& deck, const Pose& position, Seat seat, int cannon);
std::string action_words(const Action& action);
/// Why an action was skipped, as a sentence that names the sailor and the action.
Text snag_text(const Deed& deed);

struct Regatta {
  using Setup = regatta::Setup;
  using State = regatta::State;
  using Order = regatta::Order;
  using View = regatta::View;
  using Event = regatta::Event;

  static constexpr GameTraits kTraits{.secrets = true, .countless_orders = true, .fault_orders = true};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Hints<Regatta> hints();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& setup) { return {.turn_ms = setup.turn_seconds * 1000}; }

  static State start(const Setup& setup, Dice& dice);
  static SeatSet to_play(const Setup& setup, const State& state);
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {.quit = ShipStatus::resigned}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.ships[0].life; }

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint);
  static State imagine(Setup& setup, const View& view, Dice& dice);
  static std::optional<Event> seen(const Setup& setup, const State& state, const Event& event, Viewpoint viewpoint);
  static std::vector<Order> sample_orders(const View& view);
  static Order timeout_order(const View& /*view*/) { return {}; }
  static Order fault_order(Fault fault);

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<Regatta>;

}  // namespace ludo::regatta
