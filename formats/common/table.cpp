#include "formats/common/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/strings.h"
#include "formats/common/unicode.h"

namespace ludo {

std::string terminal_table(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], terminal_width(plain_line(row[i])));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = plain_line(row[i]);
      line.append(cell).append(widths[i] - terminal_width(cell) + 2, ' ');
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string short_number(double number) {
  return fmt::format("{}", std::round(number * 100) / 100);
}

}  // namespace ludo
