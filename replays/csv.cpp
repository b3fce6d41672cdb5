#include "replays/csv.h"

#include "core/words.h"

namespace ludo {
namespace {

std::string csv_cell(const std::string& text) {
  const std::string_view start = trim(text).substr(0, 1);
  const bool formula = start.find_first_of("=+-@") == 0 && !(start == "-" && parse_integer(text));
  std::string cell = formula ? "'" + text : text;
  if (cell.find_first_of("\",;\t\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string csv_row(const std::vector<std::string>& cells) {
  std::vector<std::string> written;
  written.reserve(cells.size());
  for (const std::string& cell : cells) written.push_back(csv_cell(cell));
  return join(written, ",") + "\r\n";
}

}  // namespace ludo
