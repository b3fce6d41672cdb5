#include "core/games/cassebloc/map_header.h"

namespace ludo::cassebloc {
namespace {

constexpr std::string_view kRowCharacters = "xmp ._o";
constexpr std::size_t kMapsInFileMax = 1000;

std::string_view without_trailing_blanks(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool could_be_row(std::string_view line) {
  return without_trailing_blanks(line).find_first_not_of(kRowCharacters) == std::string_view::npos;
}

/// One that would show as a blank, or not at all, is named in words.
Text name_first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
  const std::string_view character = text.substr(0, size);
  if (character == "\t") return i18n("a tab");
  if (character == "\u00a0" || character == "\u202f") return i18n("a no-break space");
  if (!is_plain_line(character)) return i18n("a control character or a byte that is not UTF-8");
  return i18n("\"%1\"", character);
}

class MapFile {
 public:
  explicit MapFile(std::string_view text) : lines_(split_lines(text)) {}

  Result<std::vector<GameMap>> read() {
    std::vector<GameMap> maps;
    while (true) {
      MapHeader header;
      for (; !at_end() && (is_blank(next_) || !could_be_row(lines_[next_])); ++next_) {
        LUDO_TRY(header.add(lines_[next_], next_ + 1));
      }
      if (at_end() && !header.has_numbers() && !maps.empty()) return maps;
      if (maps.size() == kMapsInFileMax) {
        return Error(at_place({next_ + 1}, i18n("a file may hold at most %1 maps", kMapsInFileMax)));
      }
      Result<GameMap> map = read_map(header);
      LUDO_TRY(map);
      maps.push_back(std::move(*map));
    }
  }

 private:
  using Rows = std::vector<std::size_t>;  // Places in lines_.

  bool at_end() const { return next_ == lines_.size(); }
  bool is_blank(std::size_t line) const { return trim(lines_[line]).empty(); }

  Result<GameMap> read_map(const MapHeader& header) {
    GameMap result{.name = header.title()};
    const Place start{at_end() && !header.has_numbers() ? 1 : next_ + 1};
    Result<Map> map = header.finish(start, result.notices);
    LUDO_TRY(map);
    const Result<Rows> rows = take_rows(map->grid.height, header);
    LUDO_TRY(rows);
    for (const std::size_t line : *rows) LUDO_TRY(add_row(line, *map));
    if (map->spawns.size() < kPlayersMin) {
      return Error(at_place(start, i18n("this map needs a p for each player, so at least %1", kPlayersMin)));
    }

    const auto is_short = [&](std::size_t line) { return lines_[line].size() < map->grid.width; };
    if (const auto first = std::ranges::find_if(*rows, is_short); first != rows->end()) {
      result.notices.push_back(
          at_place({*first + 1, lines_[*first].size() + 1},
                   i18n("short rows are filled out with floor (%1 in all)", std::ranges::count_if(*rows, is_short))));
    }
    result.seats_max = static_cast<int>(map->spawns.size());
    result.bytes = encode_map(*map);
    return result;
  }

  /// A blank line among the rows is a row of floor, unless the map is whole without it.
  Result<Rows> take_rows(std::size_t height, const MapHeader& header) {
    Rows rows;
    const std::size_t first = next_;
    for (; !at_end() && could_be_row(lines_[next_]); ++next_) rows.push_back(next_);
    while (!rows.empty() && (lines_[rows.back()].empty() || (rows.size() > height && is_blank(rows.back())))) {
      rows.pop_back();
    }
    if (rows.size() > height) {
      const std::size_t extra = rows[height];
      std::erase_if(rows, [&](std::size_t line) { return is_blank(line); });
      if (rows.size() != height) {
        return Error(at_place({extra + 1}, i18n("the map has more rows than the %1 that its header gives", height)));
      }
    }
    if (rows.size() == height) return rows;

    if (header.stray_line()) return wrong_character(*header.stray_line() - 1);
    const std::size_t after = rows.empty() ? first : rows.back() + 1;
    if (!at_end() && after == next_ && !starts_header(lines_[next_])) return wrong_character(next_);
    return Error(at_place({after + 1}, i18n("row %1 of %2 is missing (write a first or last row of floor with dots)",
                                            rows.size() + 1, height)));
  }

  static bool starts_header(std::string_view line) {
    MapHeader header;
    return header.add(line, 1) && header.has_numbers();
  }

  Error wrong_character(std::size_t line) const {
    const std::string_view text = lines_[line];
    const std::size_t column = text.find_first_not_of(kRowCharacters);
    return Error(
        at_place({line + 1, column + 1},
                 i18n("%1 cannot be in a row: use x for a wall, m for a brick, p for a player and a space or a "
                      "dot for floor, all in lower case",
                      name_first_character(text.substr(column)))));
  }

  Result<void> add_row(std::size_t line, Map& map) const {
    Grid& grid = map.grid;
    const std::string_view row = without_trailing_blanks(lines_[line]);
    if (row.size() > grid.width) {
      return Error(at_place({line + 1, grid.width + 1U},
                            i18n("this row has %1 cells, and the header gives a width of %2", row.size(), grid.width)));
    }
    for (std::size_t x = 0; x < grid.width; ++x) {
      const char letter = x < row.size() ? row[x] : ' ';
      if (letter == 'p' && map.spawns.size() < kPlayersMax) map.spawns.push_back(grid.cell(grid.tiles.size()));
      const Tile tile = letter == 'x' ? Tile::wall : letter == 'm' ? Tile::brick : Tile::floor;
      grid.tiles.push_back(static_cast<std::uint8_t>(tile));
    }
    return {};
  }

  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

}  // namespace

Result<std::vector<GameMap>> read_maps(std::string_view text) {
  return MapFile(text).read();
}

}  // namespace ludo::cassebloc
