#include "core/rules/standing.h"

#include <algorithm>
#include <array>

namespace ludo {
namespace {

SeatSet seats_where(std::span<const Standing> standings, auto holds) {
  SeatSet seats;
  for (const Seat seat : SeatSet::first(static_cast<int>(standings.size()))) {
    if (holds(standings[seat])) seats.insert(seat);
  }
  return seats;
}

}  // namespace

std::string_view outcome_name(Outcome outcome) {
  constexpr std::array kNames{"win", "draw", "loss"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

std::string_view setback_name(Setback setback) {
  constexpr std::array kNames{"eliminated", "wrecked", "out of turns"};
  return kNames.at(static_cast<std::size_t>(setback));
}

void demote(std::span<Standing> standings, SeatSet seats) {
  if (seats.empty()) return;
  const std::vector<Standing> before(standings.begin(), standings.end());
  const SeatSet others = SeatSet::first(static_cast<int>(standings.size())) - seats;
  const auto ahead = [&](SeatSet among, Seat seat) {
    return (among & seats_where(before, [&](const Standing& other) { return other.rank < before[seat].rank; })).size();
  };
  // The others move up past the demoted, but never past each other or a place that no seat holds.
  int last_rank = others.size();
  for (const Seat seat : others) {
    int& rank = standings[seat].rank;
    rank = std::min(rank, std::max(rank - ahead(seats, seat), 1 + ahead(others, seat)));
    last_rank = std::max(last_rank, rank);
  }
  for (const Seat seat : seats) standings[seat].rank = std::max(before[seat].rank, last_rank + 1 + ahead(seats, seat));
}

std::vector<Standing> with_outcomes(std::vector<Standing> standings, SeatSet forfeited) {
  for (const Seat seat : forfeited) standings[seat].failed = true;
  for (Standing& standing : standings) standing.outcome = Outcome::loss;
  const SeatSet first = seats_where(standings, [](const Standing& one) { return one.rank == 1; });
  if (first.empty()) return standings;
  if (count_sides(standings) == 1 && std::ranges::all_of(standings, &Standing::failed)) return standings;
  const Outcome outcome = side_of(standings, first.front()).contains_all(first) ? Outcome::win : Outcome::draw;
  for (const Seat seat : first - forfeited) standings[seat].outcome = outcome;
  return standings;
}

SeatSet seats_with(std::span<const Standing> standings, Outcome outcome) {
  return seats_where(standings, [&](const Standing& one) { return one.outcome == outcome; });
}

SeatSet side_of(std::span<const Standing> standings, Seat seat) {
  return seats_where(standings, [&](const Standing& one) { return one.side == standings[seat].side; });
}

int count_sides(std::span<const Standing> standings) {
  SmallSet sides;
  for (const Standing& standing : standings) sides.insert(standing.side);
  return sides.size();
}

}  // namespace ludo
