// Fills in the fog. A ship that is out of sight still has a rank, and a spectator's view depends on what that ship
// sees, so its place is searched for: guesses are tried until the state has the view.

#include <algorithm>

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

/// A seat's view takes a few tries, and a spectator's may take thousands. Past this, the closest state is kept.
constexpr int kTriesMax = 100'000;
constexpr int kTriesBeforeRestart = 1000;
constexpr Fixed kTurnsVoyageMax{300};

/// Leaves only the reefs and streams that the view has charted.
void forget_uncharted(Setup& setup, const View& view) {
  auto features = std::make_shared<std::vector<Feature>>();
  features->reserve(view.sea.size());
  setup.sea.clear();
  for (const Charted& charted : view.sea) {
    Feature& feature = features->emplace_back(*charted.feature);
    feature.id = static_cast<int>(setup.sea.size());
    setup.sea.push_back(&feature);
  }
  setup.features = std::move(features);
  setup.starts.clear();
}

Deck guess_deck(const ShipDesign& design, int seat, int sails, Dice& dice) {
  Deck deck = starting_deck(design, seat);
  for (std::size_t item = 0; item < deck.gear.size(); ++item) {
    const Equipment::Kind kind = design.equipment[item].type;
    if (kind == Equipment::Kind::sail) deck.gear[item].ready = sails-- > 0;
    if (kind == Equipment::Kind::cannon) deck.gear[item].ready = dice.draw(2) == 0;
  }
  return deck;
}

/// Gives the ships that a battle has sunk the latest turns that agree with their ranks.
void date_wrecks(const View& view, State& state) {
  int turn = view.turn - 1;
  const ShipView* better = nullptr;
  for (int rank = 1; rank <= std::ssize(view.ships); ++rank) {
    for (std::size_t seat = 0; seat < view.ships.size(); ++seat) {
      const ShipView& shown = view.ships[seat];
      if (shown.rank != rank || shown.outcome != ShipStatus::destroyed) continue;
      if (better != nullptr && better->rank < rank && better->damage_dealt <= shown.damage_dealt) --turn;
      state.ships[seat].last_turn = turn;
      better = &shown;
    }
  }
}

/// All but the places of the ships that are out of sight.
State state_as_shown(const View& view, Dice& dice) {
  const Course& course = *view.course;
  State state{.turn = view.turn, .wind = view.wind};
  state.ships.reserve(view.ships.size());
  for (const ShipView& shown : view.ships) {
    const auto seat = static_cast<int>(state.ships.size());
    const bool sunk = !shown.at_sea && shown.outcome != ShipStatus::finished && shown.outcome != ShipStatus::resigned;
    Ship& ship = state.ships.emplace_back(
        Ship{.position = shown.position,
             .life = shown.in_sight || sunk ? shown.life : course.ship.life,
             .outcome = shown.outcome,
             .at_sea = shown.at_sea,
             .watching = shown.sight == kWatchSight,
             .checkpoints = shown.checkpoints,
             .damage_dealt = shown.damage_dealt,
             .deck = shown.deck ? *shown.deck : guess_deck(course.ship, seat, shown.open_sails, dice),
             .wake = shown.wake,
             .charted = std::vector<std::uint8_t>(view.sea.size(), 1)});
    if (shown.outcome != ShipStatus::playing) ship.last_turn = view.turn - 1;
    if (shown.outcome == ShipStatus::finished) ship.last_turn = course.turns - static_cast<int>(*shown.score);
  }
  if (course.mode == Mode::battle) date_wrecks(view, state);
  return state;
}

class ShipSearch {
 public:
  ShipSearch(const Setup& setup, const View& view, State& state, Dice& dice)
      : setup_(setup), course_(*setup.course), view_(view), state_(state), dice_(dice) {
    for (const Seat seat : SeatSet::first(static_cast<int>(view.ships.size()))) {
      const ShipView& shown = view.ships[seat];
      if (shown.in_sight) landmarks_.push_back(shown.position.point());
      if (!shown.in_sight) hidden_.insert(seat);
      if (!shown.in_sight || (!view.seat && shown.outcome == ShipStatus::playing)) unsure_.push_back(seat);
    }
    if (view.seat) {
      landmarks_ = {view.own().position.point()};
      return;
    }
    for (const Charted& charted : view.sea) {
      if (charted.in_sight) landmarks_.push_back(charted.feature->outline.centre);
    }
    if (landmarks_.empty()) landmarks_.emplace_back();
  }

  void run() {
    if (unsure_.empty()) return;
    int faults = start_afresh();
    State best = state_;
    int best_faults = faults;
    for (int tries = 1; best_faults > 0 && tries < kTriesMax; ++tries) {
      faults = tries % kTriesBeforeRestart == 0 ? start_afresh() : try_a_change(faults);
      if (faults >= best_faults) continue;
      best = state_;
      best_faults = faults;
    }
    state_ = std::move(best);
  }

 private:
  Fixed draw_up_to(Fixed most) { return most * Fixed::ratio(dice_.draw(1 << 16), 1 << 16); }

  Vec2 draw_near(Vec2 centre, Fixed reach) {
    const Vec2 way = direction(draw_up_to(kTwoPi));
    return centre + way * draw_up_to(reach);
  }

  Vec2 draw_landmark() { return landmarks_[dice_.draw(landmarks_.size())]; }

  int start_afresh() {
    placed_ = SeatSet::first(static_cast<int>(view_.ships.size())) - hidden_;
    for (const Seat seat : hidden_) {
      place(seat, false);
      placed_.insert(seat);
    }
    return count_faults();
  }

  /// Keeps the change unless it takes the state further from the view.
  int try_a_change(int faults) {
    const Seat seat = unsure_[dice_.draw(unsure_.size())];
    Ship& ship = state_.ships[seat];
    const Ship before = ship;
    const int change = dice_.draw(view_.seat ? 4 : 7);
    if (change < 4 && hidden_.contains(seat)) {
      change < 3 ? place(seat, change > 0)
                 : move_to(ship, draw_near(ship.position.point(), Fixed(1 << dice_.draw(12))));
    } else if (change == 4 && hidden_.contains(seat)) {
      move_to(ship, draw_near(draw_landmark(), ship.sight() * 2));
    } else if (change == 5 && view_.ships[seat].wake.empty()) {
      const Vec2 from = draw_near(ship.position.point(), kTurnsVoyageMax);
      ship.wake = {{from.x, from.y, ship.position.orientation}};
    } else {
      ship.watching = !ship.watching;
    }
    if (const int changed = count_faults(); changed <= faults) return changed;
    ship = before;
    return faults;
  }

  void move_to(Ship& ship, Vec2 point) {
    const bool racing = ship.checkpoints < std::ssize(course_.checkpoints);
    const Vec2 aim = racing ? course_.checkpoints[ship.checkpoints].position.point() : landmarks_.front();
    ship.position = {point.x, point.y, bearing(aim - point)};
  }

  /// A racer goes on the leg that it is sailing, or with `anywhere` on any side of its next checkpoint.
  void place(Seat seat, bool anywhere) {
    Ship& ship = state_.ships[seat];
    if (ship.outcome == ShipStatus::finished) {
      const Outline& goal = course_.checkpoints.back().outline;
      return move_to(ship, draw_near(goal.centre, length(goal.high - goal.low)));
    }
    if (course_.mode == Mode::battle || ship.outcome != ShipStatus::playing) {
      const Fixed sight = view_.seat ? view_.own().sight : kSight;
      const Vec2 landmark = draw_landmark();
      return move_to(ship, draw_near(landmark, sight + kSight * 2));
    }
    const Vec2 next = course_.checkpoints[ship.checkpoints].position.point();
    const Vec2 last =
        ship.checkpoints > 0 ? course_.checkpoints[ship.checkpoints - 1].position.point() : draw_landmark();
    const Fixed spread = anywhere ? kPi : kPi / 8;
    const Vec2 way = direction(bearing(last - next) - spread + draw_up_to(spread * 2));
    const Fixed reach = anywhere ? Fixed(64 << dice_.draw(9)) : length(last - next);
    move_to(ship, next + way * draw_distance(seat, next, reach));
  }

  /// A distance from the next checkpoint that gives the ship its rank among those that sail for the same one.
  Fixed draw_distance(Seat seat, Vec2 next, Fixed reach) {
    const ShipView& shown = view_.ships[seat];
    Fixed least;
    std::optional<Fixed> most;
    for (const Seat other : placed_ - SeatSet::only(seat)) {
      const ShipView& rival = view_.ships[other];
      if (rival.outcome != ShipStatus::playing || rival.checkpoints != shown.checkpoints) continue;
      const Fixed distance = length(state_.ships[other].position.point() - next);
      if (rival.rank == shown.rank) return distance;
      if (rival.rank < shown.rank) least = std::max(least, distance);
      if (rival.rank > shown.rank) most = std::min(most.value_or(distance), distance);
    }
    return least + draw_up_to(most ? *most - least : std::max(reach - least, reach / 2));
  }

  bool is_aground(const Ship& ship) const {
    const Hull hull = course_.hull.at(ship.position);
    return std::ranges::any_of(setup_.sea, [&](const Feature* feature) {
      return feature->type == Area::Kind::reef && probe(feature->outline, hull).touching;
    });
  }

  /// The things in the view's sight that are out of this ship's.
  int count_unseen(const Ship& ship) const {
    if (ship.outcome != ShipStatus::playing) return 0;
    const auto missed = [&](const auto& body) { return !body.within(ship.position.point(), ship.sight()); };
    int unseen = 0;
    for (const Charted& charted : view_.sea) unseen += charted.in_sight && missed(charted.feature->outline) ? 1 : 0;
    for (const ShipView& shown : view_.ships)
      unseen += shown.in_sight && missed(course_.hull.at(shown.position)) ? 1 : 0;
    return unseen;
  }

  /// In how many ways the state's view differs from the one to match, or a hidden ship lies on a known reef.
  int count_faults() const {
    const View guess = Regatta::view(setup_, state_, view_.seat ? Viewpoint::of(*view_.seat) : Viewpoint::spectator());
    int faults = 0;
    for (std::size_t i = 0; i < guess.sea.size(); ++i) faults += guess.sea[i].in_sight != view_.sea[i].in_sight ? 1 : 0;
    for (std::size_t seat = 0; seat < guess.ships.size(); ++seat) {
      const ShipView& shown = view_.ships[seat];
      const ShipView& guessed = guess.ships[seat];
      faults += std::abs(guessed.rank - shown.rank) + (guessed.in_sight != shown.in_sight ? 2 : 0);
      faults += guessed.wake.size() != shown.wake.size() ? 1 : 0;
    }
    // A spectator sees only what all ships do, so the view alone would not tell that one more of them does.
    for (const Seat seat : unsure_) faults += view_.seat ? 0 : count_unseen(state_.ships[seat]);
    for (const Seat seat : hidden_) faults += state_.ships[seat].at_sea && is_aground(state_.ships[seat]) ? 1 : 0;
    return faults;
  }

  const Setup& setup_;
  const Course& course_;
  const View& view_;
  State& state_;
  Dice& dice_;
  SeatSet hidden_;
  SeatSet placed_;
  std::vector<Seat> unsure_;     // The hidden ships and, for a spectator, the others whose sight is unknown.
  std::vector<Vec2> landmarks_;  // Places that hidden ships are looked for around.
};

}  // namespace

State Regatta::imagine(Setup& setup, const View& view, Dice& dice) {
  forget_uncharted(setup, view);
  State state = state_as_shown(view, dice);
  if (view.fog) ShipSearch(setup, view, state, dice).run();
  return state;
}

}  // namespace ludo::regatta
