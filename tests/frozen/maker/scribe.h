#pragma once

#include "core/math/dice.h"
#include "formats/maps/setup_request.h"
#include "tests/frozen/maker/maker.h"

namespace ludo::frozen {

/// Keys that anybody can work out.
Identity practice_key(int number);

/// A header with a fixed date, one machine, and seats that take these players in turn.
Header practice_header(const SetupRequest& request, const std::vector<std::string>& players);

/// Writes a match entry by entry, each checked by a match state. A seat that claims a built-in bot plays as that bot.
/// Any other picks among the legal orders, and now and then lets its time run out.
class Scribe {
 public:
  /// `keys` are the machines'; by default their practice keys.
  explicit Scribe(const Header& header, std::vector<Identity> keys = {});

  const AnyMatch& match() const { return state_.match(); }
  const std::vector<Step>& steps() const { return steps_; }

  void add(const Entry& entry);
  void seal(MachineId machine) { add(recording_.seal(keys_.at(machine), machine)); }
  /// The seat gives this order next, as soon as the rules allow it.
  void plan(Seat seat, const std::string& words) { plans_[seat].push_back(sure(match().parse_order(words))); }
  void play(int steps);
  /// Plays on until the game ends or the file has that size, then closes it with every voter's seal.
  Bytes finish(std::size_t bytes_max = 8000);

 private:
  SeatOrder order_of(Seat seat);

  MatchState state_;
  Recording recording_;
  std::vector<Identity> keys_;
  Dice dice_;
  std::map<Seat, std::vector<Bytes>> plans_;
  std::vector<Step> steps_;
};

}  // namespace ludo::frozen
