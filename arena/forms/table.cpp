#include "arena/forms/table.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"

namespace ludo {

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
  for (const std::string_view line : split_lines(text)) {
    csv_parse(&parser, line.data(), line.size(), add_cell, end_row, &rows);
    csv_parse(&parser, "\n", 1, add_cell, end_row, &rows);
  }
  const bool open_quote = parser.quoted != 0;
  csv_free(&parser);
  if (open_quote) return refuse("row %1 opens a quote that is never closed", rows.size());
  rows.pop_back();
  return rows;
}

std::string csv_line(const Row& row) {
  Row cells;
  for (const std::string& given : row) {
    std::string cell = plain_line(given, given.size());
    if (trim(cell).find_first_of("=+-@") == 0 && !parse_integer(cell)) cell.insert(0, "'");
    if (cell.find_first_of(",;\"") != std::string::npos) {
      std::string quoted(cell.size() * 2 + 2, '\0');
      quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
      cell = std::move(quoted);
    }
    cells.push_back(std::move(cell));
  }
  return join(cells, ",") + "\n";
}

std::string terminal_table(const std::vector<Row>& rows) {
  const auto shown = [](const std::string& cell) { return plain_line(cell, cell.size()); };
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
      widths[i] = std::max<std::size_t>(widths[i], std::ranges::count_if(shown(row[i]), starts_character));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += fmt::format("{:<{}}  ", shown(row[i]), i + 1 < row.size() ? widths[i] : 1);
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string short_number(double number) {
  return fmt::format("{}", std::round(number * 100) / 100);
}

}  // namespace ludo
