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

struct CsvReading {
  static constexpr std::size_t kColumnsMax = 1000;

  const std::function<bool(std::size_t, const Row&)>& visit;
  Row row;
  std::size_t number = 1;
  bool after_return = false;
  bool stopped = false;

  static void add_cell(void* cell, std::size_t size, void* reading) {
    Row& cells = static_cast<CsvReading*>(reading)->row;
    if (cells.size() < kColumnsMax) cells.emplace_back(trim(std::string_view(static_cast<const char*>(cell), size)));
  }

  static void end_row(int ending, void* reading) {
    CsvReading& self = *static_cast<CsvReading*>(reading);
    const bool rest_of_crlf = std::exchange(self.after_return, ending == '\r') && ending == '\n' && self.row.empty();
    if (!self.stopped && !self.row.empty()) self.stopped = !self.visit(self.number, self.row);
    if (!rest_of_crlf) ++self.number;
    self.row.clear();
  }
};

}  // namespace

Result<void> read_csv(std::string_view text, char separator,
                      const std::function<bool(std::size_t number, const Row& row)>& visit) {
  constexpr std::size_t kPieceBytes = 4096;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  CsvReading reading{visit};
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, text.size() + 2);  // Or a long cell is copied again every 128 bytes.
  const auto parse = [&](std::string_view piece) {
    csv_parse(&parser, piece.data(), piece.size(), CsvReading::add_cell, CsvReading::end_row, &reading);
  };
  for (std::size_t at = 0; at < text.size() && !reading.stopped; at += kPieceBytes) parse(text.substr(at, kPieceBytes));
  parse("\n");
  const bool open_quote = parser.quoted != 0 && !reading.stopped;
  csv_free(&parser);
  if (open_quote) return Error("row %1 opens a quote that is never closed", reading.number);
  return {};
}

std::string csv_row(const Row& row) {
  Row cells;
  cells.reserve(row.size());
  for (const std::string& text : row) cells.push_back(csv_cell(text));
  return join(cells, ",") + "\n";
}

}  // namespace ludo
