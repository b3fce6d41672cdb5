#include "formats/regatta/course_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/strings.h"

namespace ludo::regatta {
namespace {

using nlohmann::json;

constexpr std::size_t kNoticesMax = 20;
constexpr double kNumberMax = 1e9;

std::optional<double> parse_double(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return value;
}

Shape read_shape(const JsonPlace& place) {
  Shape shape{.type = static_cast<Shape::Kind>(place.required("type").choice(kShapeNames))};
  if (shape.type == Shape::Kind::circle) {
    place.expect_keys({"type", "radius", "orientation"});
    shape.radius = place["radius"].real();
    return shape;
  }
  shape.orientation = place["orientation"].real();
  if (shape.type == Shape::Kind::rectangle) {
    place.expect_keys({"type", "width", "height", "orientation"});
    shape.width = place["width"].real();
    shape.height = place["height"].real();
    return shape;
  }
  place.expect_keys({"type", "vertices", "orientation"});
  for (const JsonPlace& vertex : place.required("vertices").items(kVerticesMax)) {
    shape.vertices.push_back(read_pose(vertex).point());
  }
  return shape;
}

Area read_area(const JsonPlace& place, Area::Kind kind) {
  const bool flows = kind == Area::Kind::stream;
  if (flows) {
    place.expect_keys({"type", "position", "shape", "strength"});
  } else {
    place.expect_keys({"type", "position", "shape"});
  }
  return {kind, read_pose(place.required("position")), read_shape(place.required("shape")),
          flows ? place["strength"].real() : Fixed()};
}

Equipment read_equipment(const JsonPlace& place) {
  place.expect_keys({"type", "x", "y"});
  const JsonPlace type = place.required("type");
  const bool cannon = same_word(type.text(), "cannon");
  return {cannon ? Equipment::Kind::cannon : static_cast<Equipment::Kind>(type.choice(kEquipmentNames)),
          {static_cast<std::uint8_t>(place["x"].whole(0, kDeckSideMax - 1)),
           static_cast<std::uint8_t>(place["y"].whole(0, kDeckSideMax - 1))}};
}

}  // namespace

Fixed to_fixed(double value) {
  return Fixed::from_raw(std::llround(value * static_cast<double>(Fixed::kOne)));
}

double to_double(Fixed value) {
  return *parse_double(to_string(value));
}

std::optional<double> number_in(const json& value) {
  if (value.is_number()) return value.get<double>();
  return value.is_string() ? parse_double(trim(value.get_ref<const std::string&>())) : std::nullopt;
}

JsonPlace JsonPlace::child(const json* value, std::string path) const {
  JsonPlace place = *this;
  place.value_ = value;
  place.path_ = std::move(path);
  return place;
}

std::string JsonPlace::shown() const {
  return plain_line(value_->dump(), 40);
}

JsonPlace JsonPlace::operator[](const char* key) const {
  if (present() && !value_->is_object()) {
    throw JsonFault{path_.empty() ? Error("this must be a JSON object, in braces")
                                  : Error("%1 is %2: it must be an object, in braces", path_, shown())};
  }
  return child(present() && value_->contains(key) ? &value_->at(key) : nullptr,
               path_.empty() ? key : path_ + "." + key);
}

JsonPlace JsonPlace::required(const char* key) const {
  JsonPlace place = (*this)[key];
  if (!place.present()) throw JsonFault{Error("%1 is missing", place.path_)};
  return place;
}

std::vector<JsonPlace> JsonPlace::items(std::size_t most) const {
  std::vector<JsonPlace> places;
  if (!present()) return places;
  if (!value_->is_array()) throw JsonFault{Error("%1 is %2: it must be a list, in square brackets", path_, shown())};
  if (value_->size() > most) throw JsonFault{Error("%1 has %2 items: the limit is %3", path_, value_->size(), most)};
  for (const json& item : *value_) places.push_back(child(&item, fmt::format("{}[{}]", path_, places.size())));
  return places;
}

void JsonPlace::expect_keys(std::initializer_list<const char*> keys) const {
  if (notices_ == nullptr || !present() || !value_->is_object()) return;
  const std::vector<std::string> known(keys.begin(), keys.end());
  for (const auto& item : value_->items()) {
    if (notices_->size() > kNoticesMax) return;
    if (std::ranges::find(known, item.key()) != known.end()) continue;
    const std::string place = (path_.empty() ? "" : path_ + ".") + plain_line(item.key(), 40);
    notices_->push_back(notices_->size() == kNoticesMax
                            ? i18n("more keys are ignored, from %1 on", place)
                            : i18n("%1 is ignored: the keys read there are %2", place, join(known, ", ")));
  }
}

Fixed JsonPlace::real() const {
  if (!present()) return {};
  const std::optional<double> number = number_in(*value_);
  if (!number || std::isnan(*number))
    throw JsonFault{Error("%1 is %2: it must be a number, such as 12.5", path_, shown())};
  if (std::abs(*number) > kNumberMax) throw JsonFault{Error("%1 is %2, which is far too large", path_, shown())};
  return to_fixed(*number);
}

int JsonPlace::whole(int least, int most) const {
  const Fixed value = real();
  if (value % Fixed(1) != Fixed()) throw JsonFault{Error("%1 is %2: it must be a whole number", path_, shown())};
  if (value < Fixed(least) || value > Fixed(most)) {
    throw JsonFault{Error("%1 is %2: it must be from %3 to %4", path_, value.floor(), least, most)};
  }
  return static_cast<int>(value.floor());
}

std::string JsonPlace::text() const {
  if (!present()) return {};
  if (!value_->is_string()) throw JsonFault{Error("%1 is %2: it must be text, in quotes", path_, shown())};
  return value_->get<std::string>();
}

std::size_t JsonPlace::choice(std::span<const char* const> names) const {
  const std::string word = text();
  const auto found = std::ranges::find_if(names, [&](const char* name) { return same_word(name, trim(word)); });
  if (found != names.end()) return found - names.begin();
  const std::vector<std::string> known(names.begin(), names.end());
  throw JsonFault{Error("%1 is \"%2\": it must be one of %3", path_, plain_line(word, 40), join(known, ", "))};
}

Pose read_pose(const JsonPlace& place) {
  place.expect_keys({"x", "y", "orientation"});
  return {place["x"].real(), place["y"].real(), place["orientation"].real()};
}

Wind read_wind(const JsonPlace& place) {
  place.expect_keys({"orientation", "strength"});
  return {place["orientation"].real(), place["strength"].real()};
}

Area read_sea_entity(const JsonPlace& place) {
  return read_area(place, static_cast<Area::Kind>(place.required("type").choice(std::span(kAreaNames).first(2))));
}

void read_goal(const JsonPlace& place, Map& map) {
  map.mode = static_cast<Mode>(place.required("mode").choice(kModeNames));
  if (map.mode == Mode::battle) {
    place.expect_keys({"mode"});
    return;
  }
  place.expect_keys({"mode", "checkpoints"});
  for (const JsonPlace& checkpoint : place.required("checkpoints").items(kCheckpointsMax)) {
    map.checkpoints.push_back(read_area(checkpoint, Area::Kind::checkpoint));
  }
}

ShipDesign read_design(const JsonPlace& place) {
  place.expect_keys({"type", "name", "life", "deck", "entities"});
  const JsonPlace deck = place.required("deck");
  deck.expect_keys({"length", "width"});
  ShipDesign ship{.name = plain_line(place["name"].text(), kShipNameBytesMax),
                  .life = place.required("life").whole(),
                  .length = deck.required("length").whole(),
                  .width = deck.required("width").whole()};
  for (const JsonPlace& item : place["entities"].items(kEquipmentMax)) ship.equipment.push_back(read_equipment(item));
  return ship;
}

}  // namespace ludo::regatta
