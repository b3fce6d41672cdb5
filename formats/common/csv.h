#pragma once

#include "core/base/result.h"

namespace ludo {

using Row = std::vector<std::string>;

/// Visits each row until the visitor returns false. Rows are numbered from 1 as a spreadsheet shows them, but empty
/// lines are not visited. Cells are trimmed, and those past the thousandth are dropped.
Result<void> read_csv(std::string_view text, char separator,
                      const std::function<bool(std::size_t number, const Row& row)>& visit);

/// The same, with each cell as it stands in `text`, quotes and spaces included, for those who must change only that.
Result<void> read_csv_in_place(
    std::string_view text, char separator,
    const std::function<bool(std::size_t number, const Row& row, std::span<const std::string_view> sources)>& visit);

/// In quotes, with its own quotes doubled.
std::string csv_quoted(std::string_view text);

/// One line, with its LF: control characters become '?'. A cell that a spreadsheet would run as a formula gets a
/// leading apostrophe, so that it stays text.
std::string csv_row(const Row& row);

}  // namespace ludo
