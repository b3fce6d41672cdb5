#pragma once

// Reading the course's JSON objects, which game files, messages and logs share.

#include <nlohmann/json.hpp>

#include "core/games/regatta/map.h"
#include "formats/common/shallow_json.h"

namespace ludo::regatta {

/// To the nearest step; the value must fit.
Fixed to_fixed(double value);
/// The double with the shortest decimal form that to_fixed() reads back as `value`.
double to_double(Fixed value);

/// A JSON number, or a string that holds one.
std::optional<double> number_in(const nlohmann::json& value);

/// Thrown by JsonPlace, and turned into a Result by whoever starts to read.
struct JsonFault {
  Error error;
};

/// A value with its path, for messages. As for the course's referee, what is missing is 0 or empty.
class JsonPlace {
 public:
  /// `notices`, if given, hears of the keys that are ignored.
  JsonPlace(const nlohmann::json& value, std::vector<Text>* notices) : value_(&value), notices_(notices) {}

  bool present() const { return value_ != nullptr && !value_->is_null(); }
  const std::string& path() const { return path_; }
  /// These two are for a value that is present.
  const nlohmann::json& value() const { return *value_; }
  std::string shown() const;

  JsonPlace operator[](const char* key) const;
  JsonPlace required(const char* key) const;
  std::vector<JsonPlace> items(std::size_t most) const;
  void expect_keys(std::initializer_list<const char*> keys) const;

  Fixed real() const;
  int whole(int least = -1'000'000'000, int most = 1'000'000'000) const;
  std::string text() const;
  /// The place of this word among `names`, in any letter case.
  std::size_t choice(std::span<const char* const> names) const;

 private:
  JsonPlace child(const nlohmann::json* value, std::string path) const;

  const nlohmann::json* value_;
  std::vector<Text>* notices_;
  std::string path_;
};

Pose read_pose(const JsonPlace& place);
Wind read_wind(const JsonPlace& place);
/// A reef or a stream.
Area read_sea_entity(const JsonPlace& place);
/// Fills in the mode and the checkpoints.
void read_goal(const JsonPlace& place, Map& map);
/// All but the size of the crew.
ShipDesign read_design(const JsonPlace& place);

}  // namespace ludo::regatta
