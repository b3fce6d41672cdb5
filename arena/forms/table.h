#pragma once

// Rows of text, for spreadsheets and terminals.

#include "core/result.h"

namespace ludo {

using Row = std::vector<std::string>;

/// Empty rows are kept, so that a row's place is the one that a spreadsheet shows.
Result<std::vector<Row>> read_csv(std::string_view text, char separator);

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_line(const Row& row);

/// In aligned columns, with nothing that a terminal would obey.
std::string terminal_table(const std::vector<Row>& rows);

/// With at most two decimals: 100, 62.5, 33.33.
std::string short_number(double number);

}  // namespace ludo
