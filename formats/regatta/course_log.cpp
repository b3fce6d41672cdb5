#include "formats/regatta/course_log.h"

#include <algorithm>

#include "core/log/header.h"
#include "core/serialize/byte_archive.h"
#include "formats/regatta/course_record.h"

namespace ludo::regatta {
namespace {

constexpr Fixed kPlaceTolerance = Fixed::ratio(1, 100);
constexpr Fixed kAngleTolerance = Fixed::ratio(1, 10'000);
constexpr int kUsualTurnLimit = 500;

/// For each logged ship, its item of the last line, or null.
using ShipResults = std::vector<const RecordedResult*>;

/// The course's referee ran every move. The option is set only where that changes where a sailor ends up.
bool needs_repeat_moves(const CourseRecord& record) {
  for (int seat = 0; seat < std::ssize(record.ships); ++seat) {
    Deck deck = starting_deck(record.map.ship, seat);
    for (const RecordedTurn& turn : record.ships[seat].turns) {
      if (!turn.reply || !*turn.reply) continue;
      Deck strict = deck;
      work_deck(record.map.ship, strict, (*turn.reply)->actions, {.repeat_moves = false});
      work_deck(record.map.ship, deck, (*turn.reply)->actions, {.repeat_moves = true});
      if (deck != strict) return true;
    }
  }
  return false;
}

std::optional<Fault> fault_in(const RecordedResult* result) {
  for (int code = 0; result != nullptr && code < static_cast<int>(Fault::count); ++code) {
    const auto fault = static_cast<Fault>(code);
    if (Regatta::fault_order(fault).quit == result->outcome) return fault;
  }
  return std::nullopt;
}

/// Plays a record's replies, and notes where the outcome first differs.
class Rerun {
 public:
  Rerun(const CourseRecord& record, const Setup& setup, ShipResults results)
      : record_(record), setup_(setup), results_(std::move(results)), state_(Regatta::start(setup, dice_)) {
    while (play_turn()) {
      for (const Seat seat : SeatSet::first(static_cast<int>(results_.size()))) compare(seat);
    }
  }

  const State& state() const { return state_; }
  ImportedMatch match;

 private:
  const RecordedTurn* present_turn(Seat seat) const {
    const std::vector<RecordedTurn>& turns = record_.ships[seat].turns;
    return state_.turn < std::ssize(turns) ? &turns[state_.turn] : nullptr;
  }

  bool log_goes_on() const {
    return !record_.results.empty() || std::ranges::any_of(record_.ships, [&](const RecordedShip& ship) {
      return std::ssize(ship.turns) > state_.turn + 1;
    });
  }

  Order fail(Seat seat, Fault fault, const Text& reason) {
    match.failures.push_back({static_cast<std::uint32_t>(state_.turn), seat, fault, reason.str()});
    return Regatta::fault_order(fault);
  }

  /// Nothing where the log has no word on this ship's turn.
  std::optional<Order> recorded_order(Seat seat) {
    const RecordedTurn* turn = present_turn(seat);
    if (turn != nullptr && turn->reply) {
      if (*turn->reply) return **turn->reply;
      return fail(seat, fault_in(results_[seat]).value_or(Fault::bad_reply), turn->reply->error().text());
    }
    if (const std::optional<Fault> fault = fault_in(results_[seat])) {
      return fail(seat, *fault, i18n("the course's referee recorded %1", outcome_code(*results_[seat]->outcome)));
    }
    if (turn == nullptr || !log_goes_on()) return std::nullopt;
    return fail(seat, Fault::crashed, i18n("the log holds no reply"));
  }

  bool play_turn() {
    std::vector<Given<Order>> orders;
    int recorded = 0;
    for (const Seat seat : Regatta::to_play(setup_, state_)) {
      const std::optional<Order> order = recorded_order(seat);
      recorded += order ? 1 : 0;
      orders.push_back({seat, order.value_or(Order())});
    }
    if (recorded == 0 || (recorded < std::ssize(orders) && !log_goes_on())) return false;
    std::vector<SeatOrder>& step = match.steps.emplace_back();
    for (const Given<Order>& given : orders) step.push_back({given.seat, Origin::player, encode(given.order)});
    Events<Event> unwatched;
    Regatta::advance(setup_, state_, orders, dice_, unwatched);
    return true;
  }

  void expect(bool agrees, Seat seat, const char* field, const std::string& recorded, const std::string& replayed) {
    if (!agrees && !match.divergence) match.divergence = {state_.turn - 1, seat, field, recorded, replayed};
  }

  void expect_near(Seat seat, const char* field, Fixed recorded, Fixed replayed) {
    expect(abs(recorded - replayed) <= kPlaceTolerance, seat, field, to_string(recorded), to_string(replayed));
  }

  void expect_angle(Seat seat, const char* field, Fixed recorded, Fixed replayed) {
    expect(abs(shortest_turn(recorded - replayed)) <= kAngleTolerance, seat, field, to_string(recorded),
           to_string(replayed));
  }

  void expect_outcome(Seat seat, ShipStatus recorded) {
    const ShipStatus replayed = state_.ships[seat].outcome;
    expect(recorded == replayed, seat, "outcome", outcome_code(recorded), outcome_code(replayed));
  }

  void compare(Seat seat) {
    const Ship& ship = state_.ships[seat];
    if (const RecordedTurn* turn = present_turn(seat)) {
      expect_near(seat, "x", turn->position.x, ship.position.x);
      expect_near(seat, "y", turn->position.y, ship.position.y);
      expect_angle(seat, "orientation", turn->position.orientation, ship.position.orientation);
      expect_near(seat, "life", Fixed(turn->life), Fixed(ship.life));
      expect_angle(seat, "wind.orientation", turn->wind.orientation, state_.wind.orientation);
      expect_near(seat, "wind.strength", turn->wind.strength, state_.wind.strength);
      return expect_outcome(seat, ShipStatus::playing);
    }
    const RecordedResult* result = results_[seat];
    // No log of a battle is known, so neither is the meaning of its last line.
    if (result == nullptr || !result->outcome || record_.map.mode == Mode::battle) return;
    if (fault_in(result) && ship.outcome == ShipStatus::playing) return;  // It fails in the coming turn.
    expect_outcome(seat, *result->outcome);
    if (ship.outcome == ShipStatus::finished)
      expect_near(seat, "score", Fixed(result->score), Fixed(setup_.course->turns - ship.last_turn));
  }

  const CourseRecord& record_;
  const Setup& setup_;
  ShipResults results_;
  Dice dice_;
  State state_;
};

int last_logged_turn(const RecordedShip& ship) {
  return static_cast<int>(ship.turns.size()) - 1;
}

/// Later referees name each ship after its team. Otherwise a team is told by how its game ended, and when.
ShipResults assign_results(const CourseRecord& record, const State& trial) {
  ShipResults assigned(record.ships.size());
  std::vector<const RecordedResult*> left;
  left.reserve(record.results.size());
  for (const RecordedResult& result : record.results) left.push_back(&result);
  const bool has_strangers = left.size() > assigned.size();
  const auto fit = [&](std::size_t seat, const RecordedResult* result) {
    const ShipStatus ours = trial.ships[seat].outcome;
    const bool left_playing =
        ours == ShipStatus::playing && (result->outcome == ShipStatus::not_finished || fault_in(result));
    const int turn = last_logged_turn(record.ships[seat]);
    const bool round_limit = has_strangers && (result->score + turn) % 10 == 0;
    const bool timed_out_last = result->outcome == ShipStatus::not_finished && turn + 1 == trial.turn;
    return std::tuple(result->team == record.ships[seat].name, result->outcome == ours,
                      left_playing || (ours >= ShipStatus::never_started && fault_in(result)), timed_out_last,
                      round_limit, result->score, -turn);
  };
  while (!left.empty() && std::ranges::count(assigned, nullptr) > 0) {
    std::optional<std::pair<std::size_t, const RecordedResult*>> best;
    for (std::size_t seat = 0; seat < assigned.size(); ++seat) {
      for (const RecordedResult* result : left) {
        if (assigned[seat] == nullptr && (!best || fit(seat, result) > fit(best->first, best->second)))
          best = {seat, result};
      }
    }
    assigned[best->first] = best->second;
    std::erase(left, best->second);
  }
  return assigned;
}

int turn_limit(const CourseRecord& record, const ShipResults& results, std::vector<Text>& notices) {
  int logged = 0;
  for (const RecordedShip& ship : record.ships) logged = std::max(logged, last_logged_turn(ship) + 1);
  if (record.map.mode == Mode::battle && !record.results.empty()) return std::max(logged, 1);
  for (std::size_t seat = 0; seat < results.size(); ++seat) {
    if (results[seat] == nullptr) continue;
    const int turn = last_logged_turn(record.ships[seat]);
    if (results[seat]->outcome == ShipStatus::finished) return std::clamp(results[seat]->score + turn, 1, kTurnsMax);
    if (results[seat]->outcome == ShipStatus::not_finished) return std::max(logged, 1);
  }
  const int limit = std::clamp(logged + 1, kUsualTurnLimit, kTurnsMax);
  if (record.results.empty())
    notices.push_back(i18n("the log stops before the scores, so a turn limit of %1 is assumed", limit));
  return limit;
}

}  // namespace

Result<ImportedMatch> import_log(std::string_view text) {
  Result<CourseRecord> record = read_course_record(text);
  LUDO_TRY(record);
  const Game game = Regatta::describe();
  MatchSetup match{
      .game = game.name, .rules_version = game.rules_version, .seats = static_cast<std::uint8_t>(record->ships.size())};
  std::vector<Text> notices;
  const auto prepare = [&](int turns) {
    record->map.turns = turns;
    match.map = encode_map(record->map);
    return Regatta::prepare(match.seats, OptionValues(game.options, match.options), match.map);
  };

  LUDO_TRY(prepare(kTurnsMax));
  if (needs_repeat_moves(*record)) {
    match.options = {{"repeat_moves", "true"}};
    notices.push_back(i18n("a sailor moves more than once in a turn, so the option repeat_moves is set"));
  }
  if (record->ship_count > match.seats) {
    notices.push_back(i18n("the game had %1 ships, but the log has the messages of only %2: the others are left out",
                           record->ship_count, match.seats));
  }
  // The turn limit follows from a ship's score, and whose score is whose from a first run without a limit.
  const Setup unlimited = *prepare(kTurnsMax);
  const ShipResults results = assign_results(*record, Rerun(*record, unlimited, ShipResults(match.seats)).state());
  const Setup setup = *prepare(turn_limit(*record, results, notices));

  ImportedMatch imported = std::move(Rerun(*record, setup, results).match);
  for (std::size_t seat = 0; seat < results.size(); ++seat) {
    const std::string name =
        plain_line(trim(results[seat] != nullptr ? results[seat]->team : record->ships[seat].name), kNameBytesMax);
    imported.seat_names.push_back(check_name(name) ? name : "ship");
  }
  imported.setup = std::move(match);
  imported.notices = std::move(notices);
  return imported;
}

}  // namespace ludo::regatta
