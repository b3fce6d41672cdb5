#include "formats/common/csv.h"

#include <csv.h>

#include "core/base/strings.h"

namespace ludo {
namespace {

std::string csv_cell(std::string_view text) {
  std::string cell = plain_line(text);
  const bool negative_number = cell.starts_with('-') && parse_integer(cell);
  if (trim(cell).find_first_of("=+-@") == 0 && !negative_number) cell.insert(0, "'");
  return cell.find_first_of(",;\"") == std::string::npos ? cell : csv_quoted(cell);
}

struct CsvReading {
  static constexpr std::size_t kColumnsMax = 1000;

  std::function<bool(const CsvReading&)> visit;
  Row row;
  std::vector<std::string_view> sources;
  const char* cell_start = nullptr;
  const char* last_byte = nullptr;  // Of those that the parser was given.
  std::size_t number = 1;
  bool after_return = false;
  bool stopped = false;

  static void add_cell(void* cell, std::size_t size, void* reading) {
    CsvReading& self = *static_cast<CsvReading*>(reading);
    if (self.row.size() < kColumnsMax) {
      self.row.emplace_back(trim(std::string_view(static_cast<const char*>(cell), size)));
      self.sources.emplace_back(std::min(self.cell_start, self.last_byte), self.last_byte);
    }
    self.cell_start = self.last_byte + 1;
  }

  static void end_row(int ending, void* reading) {
    CsvReading& self = *static_cast<CsvReading*>(reading);
    const bool rest_of_crlf = std::exchange(self.after_return, ending == '\r') && ending == '\n' && self.row.empty();
    if (!self.stopped && !self.row.empty()) self.stopped = !self.visit(self);
    if (!rest_of_crlf) ++self.number;
    self.row.clear();
    self.sources.clear();
    self.cell_start = self.last_byte + 1;
  }
};

/// libcsv does not say where a cell was, so `sources` are right only if the pieces are single bytes.
Result<void> parse_csv(std::string_view text, char separator, std::size_t piece_bytes, CsvReading reading) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  reading.cell_start = text.data();
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, text.size() + 2);  // Or a long cell is copied again every 128 bytes.
  const auto parse = [&](std::string_view piece, std::size_t last) {
    reading.last_byte = text.data() + last;
    csv_parse(&parser, piece.data(), piece.size(), CsvReading::add_cell, CsvReading::end_row, &reading);
  };
  for (std::size_t at = 0; at < text.size() && !reading.stopped; at += piece_bytes)
    parse(text.substr(at, piece_bytes), std::min(at + piece_bytes, text.size()) - 1);
  parse("\n", text.size());
  const bool open_quote = parser.quoted != 0 && !reading.stopped;
  csv_free(&parser);
  if (open_quote) return Error("row %1 opens a quote that is never closed", reading.number);
  return {};
}

}  // namespace

Result<void> read_csv(std::string_view text, char separator,
                      const std::function<bool(std::size_t number, const Row& row)>& visit) {
  return parse_csv(text, separator, 4096, {[&](const CsvReading& read) { return visit(read.number, read.row); }});
}

Result<void> read_csv_in_place(
    std::string_view text, char separator,
    const std::function<bool(std::size_t number, const Row& row, std::span<const std::string_view> sources)>& visit) {
  return parse_csv(text, separator, 1,
                   {[&](const CsvReading& read) { return visit(read.number, read.row, read.sources); }});
}

std::string csv_quoted(std::string_view text) {
  std::string quoted(text.size() * 2 + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
  return quoted;
}

std::string csv_row(const Row& row) {
  Row cells;
  cells.reserve(row.size());
  for (const std::string& text : row) cells.push_back(csv_cell(text));
  return join(cells, ",") + "\n";
}

}  // namespace ludo
