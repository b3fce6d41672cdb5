#pragma once

#include "core/base/result.h"

namespace ludo {

using Row = std::vector<std::string>;

/// Empty rows are kept, so that a row's place is the one that a spreadsheet shows.
Result<std::vector<Row>> read_csv(std::string_view text, char separator);

/// One line, with its LF: control characters become '?'. A cell that a spreadsheet would run as a formula gets a
/// leading apostrophe, so that it stays text.
std::string csv_row(const Row& row);

}  // namespace ludo
