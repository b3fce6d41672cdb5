#pragma once

#include "core/base/result.h"

namespace ludo {

using Row = std::vector<std::string>;

/// Visits each row until the visitor returns false. Rows are numbered from 1 as a spreadsheet shows them, but empty
/// lines are not visited. Cells are trimmed, and those past the thousandth are dropped.
Result<void> read_csv(std::string_view text, char separator,
                      const std::function<bool(std::size_t number, const Row& row)>& visit);

/// One line, with its LF: control characters become '?'. A cell that a spreadsheet would run as a formula gets a
/// leading apostrophe, so that it stays text.
std::string csv_row(const Row& row);

}  // namespace ludo
