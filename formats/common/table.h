#pragma once

// Rows of text, for terminals.

#include "formats/common/csv.h"

namespace ludo {

/// In aligned columns, with nothing that a terminal would obey.
std::string terminal_table(const std::vector<Row>& rows);

/// With at most two decimals: 100, 62.5, 33.33.
std::string short_number(double number);

}  // namespace ludo
