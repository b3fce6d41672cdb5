// The course's messages tell less than a view. They leave out the turn, the sailors, the checkpoints taken and the
// reefs out of sight, which come from the previous turn, and all about the rivals but where the visible ones are.

#include <algorithm>

#include "core/serialize/byte_archive.h"
#include "formats/regatta/course_json.h"
#include "formats/regatta/course_messages.h"
#include "python/lines/reading.h"

namespace ludo::regatta {
namespace {

/// Farther than a ship can sail, and near enough for the rules' arithmetic.
constexpr Fixed kVoyageMax{100'000'000};

Pose read_ship_pose(const JsonPlace& ship) {
  const JsonPlace place = ship.required("position");
  const Pose pose = read_pose(place);
  const auto within = [](Fixed value, Fixed most) { return value >= -most && value <= most; };
  if (within(pose.x, kVoyageMax) && within(pose.y, kVoyageMax) && within(pose.orientation, Fixed(kAngleMax))) {
    return pose;
  }
  throw Refusal(place.path() + " is off the sea");
}

class TurnReader {
 public:
  explicit TurnReader(Reading& reading) : reading_(reading), message_(reading.message.json(), nullptr) {}

  void read_start(const JsonPlace& init) {
    read_goal(init.required("goal"), map_);
    map_.ship = read_design(init.required("ship"));
    const std::vector<JsonPlace> sailors = init.required("sailors").items(kCrewMax);
    map_.ship.crew = static_cast<int>(sailors.size());
    map_.starts.resize(init.required("shipCount").whole(1, kShipsMax));
    map_.turns = kTurnsMax;  // No message gives the limit.
    must(check_map(map_));

    const int ids = map_.ship.crew * static_cast<int>(map_.starts.size());
    seat_ = static_cast<Seat>(sailors.front().required("id").whole(0, ids - 1) / map_.ship.crew);
    Deck& deck = own_.deck = starting_deck(map_.ship, seat_);
    for (const JsonPlace& sailor : sailors) {
      const int id = sailor.required("id").whole(deck.first_sailor, deck.first_sailor + map_.ship.crew - 1);
      deck.sailors[id - deck.first_sailor] = {static_cast<std::uint8_t>(sailor["x"].whole(0, map_.ship.length - 1)),
                                              static_cast<std::uint8_t>(sailor["y"].whole(0, map_.ship.width - 1))};
    }
  }

  Scene read_turn() {
    const JsonPlace ship = message_.required("ship");
    own_.position = read_ship_pose(ship);
    own_.life = ship.required("life").whole(1, map_.ship.life);
    if (reading_.previous) remember(*reading_.previous);
    read_gear(ship.required("entities"));
    read_surroundings();

    reading_.setup.seats = static_cast<std::uint8_t>(map_.starts.size());
    reading_.setup.map = encode_map(map_);
    const Setup setup = reading_.prepare<Regatta>();
    own_.charted.assign(map_.sea.size(), 1);
    for (const std::size_t place : in_sight_) notice(setup.sea[place]->outline);
    for (const Ship& rival : rivals_) notice(setup.course->hull.at(rival.position));

    State state{.turn = turn_, .wind = map_.wind};
    for (const Seat seat : SeatSet::first(reading_.setup.seats))
      state.ships.push_back(seat == seat_ ? own_ : rival(seat));
    Scene scene = reading_.scene<Regatta>(seat_, Regatta::view(setup, state, Viewpoint::of(seat_)));
    scene.step = turn_;
    return scene;
  }

 private:
  void remember(const PreviousTurn& previous) {
    const bool has_seat = &previous.match.game() == &reading_.game && seat_ < previous.match.seats();
    const Scene scene = has_seat ? previous.match.scene(Viewpoint::of(seat_)) : Scene();
    const auto* const seen = std::any_cast<SceneOf<Regatta>>(&scene.content);
    if (seen == nullptr || seen->view.own().outcome != ShipStatus::playing || seen->view.course->mode != map_.mode ||
        encode(seen->view.course->ship) != encode(map_.ship)) {
      throw Refusal("after must hold the match that was imagined from the previous line, before any step");
    }
    const View& view = seen->view;
    const Course& course = *view.course;
    turn_ = std::min(view.turn + 1, kTurnsMax - 1);
    own_.deck = *view.own().deck;
    own_.watching = work_deck(course.ship, own_.deck, must(decode<Order>(previous.order)).actions,
                              {.repeat_moves = course.repeat_moves})
                        .watch;
    own_.wake = view.own().wake;
    if (own_.wake.size() == kWakeTurns) own_.wake.erase(own_.wake.begin());
    own_.wake.push_back(view.own().position);
    map_.checkpoints.assign(course.checkpoints.begin(), course.checkpoints.end());
    own_.checkpoints = view.own().checkpoints;
    if (own_.checkpoints + 1 < std::ssize(course.checkpoints) &&
        course.takes_checkpoint(own_.checkpoints, own_.position)) {
      ++own_.checkpoints;
    }
    for (const Charted& charted : view.sea) map_.sea.push_back(static_cast<const Area&>(*charted.feature));
  }

  void read_gear(const JsonPlace& list) {
    const std::vector<JsonPlace> items = list.items(kEquipmentMax);
    if (items.size() != own_.deck.gear.size()) throw Refusal("message.ship.entities are not those of init");
    for (std::size_t place = 0; place < items.size(); ++place) {
      const auto says = [&](const char* key) {
        return items[place][key].present() && items[place][key].value() == true;
      };
      const Fixed angle = items[place]["angle"].real();
      if (angle < -kPi || angle > kPi) throw Refusal(items[place].path() + ".angle is more than a cannon can turn");
      own_.deck.gear[place] = {says("openned") || says("loaded"), angle};
    }
  }

  void read_surroundings() {
    map_.wind = read_wind(message_["wind"]);
    std::vector<bool> listed(map_.sea.size());  // A map may hold the same stream twice.
    for (const JsonPlace& entity : message_["visibleEntities"].items(kSeaEntitiesMax + kShipsMax)) {
      if (entity.required("type").text() == "ship") {
        rivals_.push_back({.position = read_ship_pose(entity), .life = entity["life"].whole(1, map_.ship.life)});
        continue;
      }
      const Area area = read_sea_entity(entity);
      std::size_t place = 0;
      while (place < listed.size() && (listed[place] || map_.sea[place] != area)) ++place;
      if (place == listed.size()) {
        map_.sea.push_back(area);
        listed.push_back(true);
      }
      listed[place] = true;
      in_sight_.push_back(place);
    }
    if (rivals_.size() >= map_.starts.size()) throw Refusal("message shows more ships than init.shipCount allows");
  }

  template <class Body>
  void notice(const Body& body) {
    if (!body.within(own_.position.point(), own_.sight())) own_.watching = true;
  }

  /// Those in sight take the lowest seats. The others are put far astern, from where imagine() moves them.
  Ship rival(Seat seat) const {
    const std::size_t place = seat < seat_ ? seat : seat - 1;
    Ship ship = place < rivals_.size() ? rivals_[place] : Ship{.life = map_.ship.life};
    if (place >= rivals_.size()) {
      const Vec2 here = own_.position.point();
      const Vec2 aim = map_.checkpoints.empty() ? Vec2() : map_.checkpoints[own_.checkpoints].position.point();
      const Vec2 astern = here + direction(bearing(here - aim)) * (kWatchSight + kSight * (seat + 1));
      ship.position = {astern.x, astern.y};
    }
    ship.checkpoints = own_.checkpoints;
    ship.deck = starting_deck(map_.ship, seat);
    ship.charted = own_.charted;
    return ship;
  }

  Reading& reading_;
  JsonPlace message_;
  Map map_;
  Seat seat_ = 0;
  int turn_ = 0;
  Ship own_;
  std::vector<Ship> rivals_;           // Those in sight.
  std::vector<std::size_t> in_sight_;  // Places in the map's sea.
};

Scene read_line(Reading& reading) {
  if (!reading.init) throw Refusal("in the regatta, pass the program's first line as init");
  const char* source = "init";
  try {
    TurnReader reader(reading);
    reader.read_start(JsonPlace(reading.init->json(), nullptr));
    source = "message";
    return reader.read_turn();
  } catch (const JsonFault& fault) {
    throw Refusal(source + (": " + fault.error.str()));
  }
}

Result<Bytes> read_answer(std::string_view line) {
  const Result<Order> order = read_reply(line);
  LUDO_TRY(order);
  return encode(*order);
}

std::string write_answer(ByteView bytes) {
  const Order order = must(decode<Order>(bytes));
  if (order.quit != ShipStatus::playing) throw Refusal("the course's messages have no way to give up");
  return reply_message(order.actions);
}

}  // namespace

Dialect dialect() {
  return {read_line, read_answer, write_answer};
}

}  // namespace ludo::regatta
