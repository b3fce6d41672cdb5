#include <algorithm>

#include "core/games/zelfa/map.h"
#include "core/serialize/byte_archive.h"

namespace ludo::zelfa {
namespace {

class MapText {
 public:
  Result<void> read_line(std::string_view line) {
    ++line_number_;
    line_ = line;
    const std::string_view content = trim(line);
    if (content.empty() || content.starts_with("//")) return {};
    const std::size_t colon = content.find(':');
    if (colon != std::string_view::npos && content.find_first_of(".#0123456789") != 0) {
      return read_setting(trim(content.substr(0, colon)), content.substr(colon + 1), content);
    }
    return read_row(trim(content.substr(0, content.find("//"))));
  }

  Result<GameMap> finish() const {
    if (map_.height == 0) return Error("line 1, column 1: there is no map here: draw it in rows of . and #");
    if (map_.height < kSideMin) {
      return Error("line %1, column 1: the map ends after %2 rows, and needs at least %3", last_row_line_, map_.height,
                   kSideMin);
    }
    if (const SmallSet missing = SmallSet::first(kCharacters) - placed_; !missing.empty()) {
      return Error("line %1, column 1: the map ends without a start cell for character %2: use each digit once",
                   last_row_line_, missing.front());
    }
    GameMap result{.name = name_, .seats_max = kCharacters, .bytes = encode(map_)};
    const std::vector<int> steps = walking_distances(map_, std::span(map_.starts).first(1));
    for (int id = 1; id < kCharacters; ++id) {
      if (steps[map_.index_of(map_.starts[id])] == kNoWay) {
        result.notices.push_back(i18n("no path joins characters 0 and %1", id));
      }
    }
    return result;
  }

 private:
  /// `place` is a part of the current line.
  Error fault_at(std::string_view place, const Text& cause) const {
    return Error("line %1, column %2: %3", line_number_, place.data() - line_.data() + 1, cause);
  }

  Result<void> read_setting(std::string_view key, std::string_view rest, std::string_view whole) {
    const std::string_view value = trim(rest.substr(0, rest.find("//")));
    if (same_word(key, "name")) {
      name_ = value;
      return {};
    }
    const std::vector<std::string_view> words = split(key, " \t_-");
    if (words.size() != 2 || !same_word(words[0], "facing") ||
        !(same_word(words[1], "a") || same_word(words[1], "b"))) {
      return fault_at(whole, i18n("\"%1\" is not a setting: use name, facing A or facing B", plain_line(key, 32)));
    }
    const int team = same_word(words[1], "a") ? 0 : 1;
    const std::optional<Facing> facing = parse_facing(value);
    if (!facing) {
      return fault_at(value.empty() ? rest : value,
                      i18n("\"%1\" is not a facing: use north, east, south or west", plain_line(value, 32)));
    }
    if (faced_.contains(team) && map_.facings[team] != *facing) {
      return fault_at(whole, i18n("this team was given another facing above: keep one"));
    }
    faced_.insert(team);
    map_.facings[team] = *facing;
    return {};
  }

  Result<void> read_row(std::string_view row) {
    if (map_.height == kSideMax) return fault_at(row, i18n("a map has at most %1 rows", kSideMax));
    int cells = 0;
    for (; !row.empty(); row.remove_prefix(1)) {
      if (row.front() == ' ' || row.front() == '\t') continue;
      LUDO_TRY(read_cell(row, {cells++, map_.height}));
    }
    if (map_.height == 0) map_.width = cells;
    if (cells < kSideMin) return fault_at(row, i18n("the row has %1 cells, and needs at least %2", cells, kSideMin));
    if (cells < map_.width) return fault_at(row, i18n("the row has %1 cells, but the first has %2", cells, map_.width));
    ++map_.height;
    last_row_line_ = line_number_;
    return {};
  }

  Result<void> read_cell(std::string_view rest, Cell cell) {
    const char sign = rest.front();
    const bool is_start = sign >= '0' && sign <= '9';
    if (!is_start && sign != '.' && sign != '#') {
      return fault_at(rest,
                      i18n("\"%1\" is not a cell: use . for ground, # for an obstacle or a digit for a start, and "
                           "begin a comment with //",
                           plain_line(rest, 12)));
    }
    if (cell.x == kSideMax) return fault_at(rest, i18n("a row has at most %1 cells", kSideMax));
    if (cell.y > 0 && cell.x == map_.width) {
      return fault_at(rest, i18n("the row is longer than the first, which has %1 cells", map_.width));
    }
    if (is_start) {
      const int id = sign - '0';
      if (placed_.contains(id)) return fault_at(rest, i18n("character %1 already has a start cell", id));
      placed_.insert(id);
      map_.starts[id] = cell;
    }
    map_.obstacles.push_back(sign == '#' ? 1 : 0);
    return {};
  }

  Map map_;
  std::string name_;
  SmallSet placed_;
  SmallSet faced_;
  std::string_view line_;
  int line_number_ = 0;
  int last_row_line_ = 0;
};

}  // namespace

Result<std::vector<GameMap>> read_maps(std::string_view text) {
  MapText reader;
  for (const std::string_view line : split_lines(text)) LUDO_TRY(reader.read_line(line));
  const Result<GameMap> map = reader.finish();
  LUDO_TRY(map);
  return std::vector{*map};
}

}  // namespace ludo::zelfa
