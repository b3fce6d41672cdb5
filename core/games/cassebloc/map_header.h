#pragma once

#include "core/games/cassebloc/map.h"

namespace ludo::cassebloc {

/// In a file, counted from 1.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

inline Text at_place(Place place, const Text& what) {
  return i18n("line %1, column %2: %3", place.line, place.column, what);
}

/// Gathers the lines above a map's rows, and works out which form of header they make.
class MapHeader {
 public:
  Result<void> add(std::string_view line, std::size_t line_number);

  /// A map with its size, bombs and range but no cells yet. `rows` is where the header ended.
  Result<Map> finish(Place rows, std::vector<Text>& notices) const;

  bool has_numbers() const { return first_.has_value(); }
  const std::string& title() const { return title_; }
  /// The first line that was taken for a title after the numbers: it may be a misspelt row.
  std::optional<std::size_t> stray_line() const { return stray_line_; }

 private:
  struct Number {
    std::int64_t value = 0;
    Place place;
  };
  struct Values {
    std::optional<Number> bombs;
    std::optional<Number> range;
    std::optional<Number> width;
    std::optional<Number> height;
  };

  Result<void> add_key(std::string_view key, Place key_place, std::string_view value, Place value_place);
  Result<Values> values(std::vector<Text>& notices) const;

  std::vector<Number> numbers_;
  std::vector<std::size_t> shape_;  // How many numbers each line has.
  Values keyed_;
  std::optional<Place> first_;
  std::string title_;
  std::optional<std::size_t> stray_line_;
};

}  // namespace ludo::cassebloc
