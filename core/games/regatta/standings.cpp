#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

using RankKey = std::array<std::int64_t, 3>;

Fixed distance_to_next(const Course& course, const Ship& ship) {
  return length(course.checkpoints[ship.checkpoints].position.point() - ship.position.point());
}

RankKey rank_key(const Course& course, const Ship& ship) {
  if (ship.outcome >= ShipStatus::resigned) return {ship.outcome == ShipStatus::resigned ? 1 : 0};
  if (course.mode == Mode::battle) {
    if (ship.outcome == ShipStatus::destroyed) return {2, ship.last_turn, ship.damage_dealt};
    return {3, 0, ship.damage_dealt};
  }
  if (ship.outcome == ShipStatus::finished) return {4, -ship.last_turn};
  if (ship.outcome == ShipStatus::playing) return {3, ship.checkpoints, -distance_to_next(course, ship).round()};
  return {2};
}

}  // namespace

std::vector<Standing> Regatta::standings(const Setup& setup, const State& state) {
  const Course& course = *setup.course;
  std::vector<RankKey> keys;
  keys.reserve(state.ships.size());
  for (const Ship& ship : state.ships) keys.push_back(rank_key(course, ship));
  std::vector<Standing> standings = rank_by(keys);
  for (std::size_t seat = 0; seat < standings.size(); ++seat) {
    const Ship& ship = state.ships[seat];
    standings[seat].failed = ship.outcome >= ShipStatus::not_finished;
    if (ship.outcome == ShipStatus::not_finished) standings[seat].setback = Setback::out_of_turns;
    if (ship.outcome == ShipStatus::destroyed) standings[seat].setback = Setback::wrecked;
    if (ship.outcome == ShipStatus::finished) standings[seat].score = course.turns - ship.last_turn;
    if (course.mode == Mode::battle && ship.outcome < ShipStatus::resigned) standings[seat].score = ship.damage_dealt;
  }
  return standings;
}

std::vector<std::int64_t> Regatta::progress(const Setup& setup, const State& state) {
  std::vector<std::int64_t> figures;
  figures.reserve(state.ships.size());
  for (const Ship& ship : state.ships)
    figures.push_back(setup.course->mode == Mode::battle ? ship.life : ship.checkpoints);
  return figures;
}

}  // namespace ludo::regatta
