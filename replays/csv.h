#pragma once

#include <string>
#include <vector>

namespace ludo {

/// One row as RFC 4180 has it, with its CRLF. A cell that a spreadsheet would run as a formula gets a leading
/// apostrophe, so that it stays text.
std::string csv_row(const std::vector<std::string>& cells);

}  // namespace ludo
