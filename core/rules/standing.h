#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/text.h"
#include "core/rules/seat.h"

namespace ludo {

enum class Outcome : std::uint8_t { win, draw, loss };

/// As scripts read it: "win", "draw" or "loss".
std::string_view outcome_name(Outcome outcome);

/// How the rules put a seat out, or stopped it short of its aim.
enum class Setback : std::uint8_t { eliminated, wrecked, out_of_turns };

/// As scripts read it: "eliminated", "wrecked" or "out of turns".
std::string_view setback_name(Setback setback);

/// Where a seat stands. The rules give all but the outcome.
struct Standing {
  int rank = 1;  // From 1; ties share one.
  std::optional<std::int64_t> score;
  int side = 0;  // Allies share it. It never changes during a match.
  /// The seat was put out of the game, or ended it short of its aim. Its score, and how soon the match ended, are then
  /// no achievement.
  bool failed = false;
  std::optional<Setback> setback;  // Why it failed. A result has none for a seat that gave up or had a fault.
  std::optional<Outcome> outcome;  // Only from with_outcomes(), once the game is over.

  bool operator==(const Standing&) const = default;
};

/// Where a rival stands that the rules play themselves. It takes a rank among the seats.
struct HouseStanding {
  Text name;
  int rank = 1;
  std::int64_t score = 0;
};

/// Ranks seats that each play for themselves. A greater key is better, and equal keys share a rank.
template <class Key>
std::vector<Standing> rank_by(const std::vector<Key>& keys) {
  std::vector<Standing> standings(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) {
    standings[i].side = static_cast<int>(i);
    for (const Key& other : keys) standings[i].rank += keys[i] < other ? 1 : 0;
  }
  return standings;
}

/// Moves `seats` below all the others.
void demote(std::span<Standing> standings, SeatSet seats);

/// The one place that says who won a game that is over. Seats that `forfeited` lose. Of the rest, a side wins if it
/// alone ranks first, and sides that share first place draw. Where all seats are on one side, it must also not fail.
std::vector<Standing> with_outcomes(std::vector<Standing> standings, SeatSet forfeited);

SeatSet seats_with(std::span<const Standing> standings, Outcome outcome);
/// The seat and its allies.
SeatSet side_of(std::span<const Standing> standings, Seat seat);
int count_sides(std::span<const Standing> standings);

}  // namespace ludo
