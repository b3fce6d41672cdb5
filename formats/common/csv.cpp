#include "formats/common/csv.h"

#include <csv.h>

#include "core/base/strings.h"

namespace ludo {
namespace {

std::string csv_cell(std::string_view text) {
  std::string cell = plain_line(text, text.size());
  const bool negative_number = cell.starts_with('-') && parse_integer(cell);
  if (trim(cell).find_first_of("=+-@") == 0 && !negative_number) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string quoted(cell.size() * 2 + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
  return quoted;
}

}  // namespace

Result<std::vector<Row>> read_csv(std::string_view text, char separator) {
  const auto add_cell = [](void* cell, std::size_t size, void* rows) {
    const std::string_view content(static_cast<const char*>(cell), size);
    static_cast<std::vector<Row>*>(rows)->back().emplace_back(trim(content));
  };
  const auto end_row = [](int /*ending*/, void* rows) { static_cast<std::vector<Row>*>(rows)->emplace_back(); };
  std::vector<Row> rows(1);
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, text.size() + 2);  // Or a long cell is copied again every 128 bytes.
  for (const std::string_view line : split_lines(text)) {
    csv_parse(&parser, line.data(), line.size(), add_cell, end_row, &rows);
    csv_parse(&parser, "\n", 1, add_cell, end_row, &rows);
  }
  const bool open_quote = parser.quoted != 0;
  csv_free(&parser);
  if (open_quote) return Error("row %1 opens a quote that is never closed", rows.size());
  rows.pop_back();
  return rows;
}

std::string csv_row(const Row& row) {
  Row cells;
  cells.reserve(row.size());
  for (const std::string& text : row) cells.push_back(csv_cell(text));
  return join(cells, ",") + "\n";
}

}  // namespace ludo
