#include "core/games/cassebloc/map_header.h"

#include <limits>

namespace ludo::cassebloc {
namespace {

constexpr std::size_t kLongHeaderLines = 11;

/// A run of digits that overflows is still a number, to be refused as too large rather than skipped as a title.
std::optional<std::int64_t> header_number(std::string_view word) {
  if (const std::optional<std::int64_t> value = parse_integer(word)) return value;
  if (word.empty() || word.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return std::numeric_limits<std::int64_t>::max();
}

}  // namespace

Result<void> MapHeader::add(std::string_view line, std::size_t line_number) {
  const std::string_view text = trim(line.substr(0, line.find("//")));
  if (text.empty()) return {};
  const auto place_of = [&](std::string_view part) {
    return Place{line_number, static_cast<std::size_t>(part.data() - line.data()) + 1};
  };

  const std::vector<std::string_view> words = split(text);
  const std::size_t equals = text.find('=');
  if (std::ranges::all_of(words, [](std::string_view word) { return header_number(word).has_value(); })) {
    for (const std::string_view word : words) numbers_.push_back({*header_number(word), place_of(word)});
    shape_.push_back(words.size());
  } else if (equals != std::string_view::npos && equals > 0 && split(text.substr(0, equals)).size() == 1) {
    const std::string_view value = trim(text.substr(equals + 1));
    LUDO_TRY(add_key(trim(text.substr(0, equals)), place_of(text), value,
                     place_of(value.empty() ? text.substr(equals) : value)));
  } else {
    const bool heads_a_section = line.starts_with('\t') || text.ends_with(':');
    if (has_numbers() && !stray_line_) stray_line_ = line_number;
    if (!has_numbers() && !heads_a_section) title_ = text;
    return {};
  }
  if (!first_) first_ = place_of(text);
  stray_line_.reset();
  return {};
}

Result<void> MapHeader::add_key(std::string_view key, Place key_place, std::string_view value, Place value_place) {
  const std::string name = ascii_lower(key);
  std::optional<Number>* const slot = name == "bombs"                         ? &keyed_.bombs
                                      : name == "column" || name == "columns" ? &keyed_.width
                                      : name == "row" || name == "rows"       ? &keyed_.height
                                                                              : nullptr;
  if (slot == nullptr) {
    return Error(at_place(key_place, i18n("\"%1\" is not a key: use bombs, columns and rows", plain_line(key, 32))));
  }
  if (*slot) return Error(at_place(key_place, i18n("%1 is given twice", name)));
  const std::optional<std::int64_t> number = header_number(value);
  if (!number) return Error(at_place(value_place, i18n("%1 needs a whole number", name)));
  *slot = Number{*number, value_place};
  return {};
}

Result<MapHeader::Values> MapHeader::values(std::vector<Text>& notices) const {
  using Shape = std::vector<std::size_t>;
  if (keyed_.bombs || keyed_.width || keyed_.height) {
    if (!numbers_.empty()) {
      return Error(at_place(numbers_[0].place, i18n("a header has either keys or bare numbers, not both")));
    }
    if (keyed_.width && keyed_.height) return keyed_;
    return Error(at_place(*first_, i18n("this header needs both columns= and rows=")));
  }
  if (shape_ == Shape{1, 2}) return Values{.bombs = numbers_[0], .width = numbers_[1], .height = numbers_[2]};
  if (shape_ == Shape{1, 2, 2}) return Values{numbers_[1], numbers_[2], numbers_[3], numbers_[4]};
  if (shape_ == Shape{1, 1}) return Values{.width = numbers_[1], .height = numbers_[0]};
  if (shape_ == Shape(kLongHeaderLines, 1)) {
    notices.push_back(at_place(numbers_[3].place, i18n("the last 8 numbers of the header are ignored")));
    return Values{.bombs = numbers_[0], .width = numbers_[1], .height = numbers_[2]};
  }
  return Error(at_place(*first_, i18n("this header has no known form: write the bombs on one line, then the width and "
                                      "the height on the next, with a space between them")));
}

Result<Map> MapHeader::finish(Place rows, std::vector<Text>& notices) const {
  if (!has_numbers()) {
    return Error(at_place(rows, i18n("a map starts with a header: the bombs on one line, then the width and the height "
                                     "on the next")));
  }
  const Result<Values> given = values(notices);
  LUDO_TRY(given);
  const Number bombs = given->bombs.value_or(Number{1});
  if (bombs.value < 1 || bombs.value > kMapBombsMax) {
    return Error(at_place(bombs.place, i18n("the number of bombs must be from 1 to %1", kMapBombsMax)));
  }
  const Number range = given->range.value_or(Number{kUsualRange});
  if (range.value < 1) return Error(at_place(range.place, i18n("the range must be at least 1")));
  for (const Number& side : {*given->width, *given->height}) {
    if (side.value < kSideMin || side.value > kSideMax) {
      return Error(at_place(side.place, i18n("a side of the map must be from %1 to %2 cells", kSideMin, kSideMax)));
    }
  }
  Map map{.grid = {static_cast<std::uint8_t>(given->width->value), static_cast<std::uint8_t>(given->height->value)},
          .bombs = static_cast<std::uint8_t>(bombs.value)};
  map.range = static_cast<std::uint8_t>(std::min<std::int64_t>(range.value, map.grid.range_max()));
  return map;
}

}  // namespace ludo::cassebloc
