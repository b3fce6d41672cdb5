#pragma once

#include "net/consensus/replicated_log.h"

namespace ludo {

struct TakeBack {
  Seat seat = 0;
  std::uint32_t steps = 0;  // Those that stay.
};

/// How far to go back for the last move of one of `people`: one step while their turn goes on, and otherwise to the
/// start of that turn. It plays the log again. Nothing if they have given no order.
std::optional<TakeBack> last_move_of(const ReplicatedLog& log, SeatSet people);

}  // namespace ludo
