#pragma once

#include "net/lobby/table.h"

namespace ludo {

/// A match's result as print_match() gives it and, in a series, the running score, which `table` has with that result.
void print_series_match(const MatchState& state, const Table& table, bool json);

}  // namespace ludo
