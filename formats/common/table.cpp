#include "formats/common/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/strings.h"

namespace ludo {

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
