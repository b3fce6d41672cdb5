#pragma once

#include <cereal/cereal.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace ludo {

/// A value as a tree of named parts: the source of desync reports, the viewer's state panel and JSON.
struct Field {
  enum class Kind : std::uint8_t { nothing, flag, number, text, list, record };

  Kind kind = Kind::nothing;
  std::string name;  // Empty inside a list.
  std::string value;
  std::vector<Field> children;

  bool operator==(const Field&) const = default;
};

inline Field text_field(std::string_view text) {
  return {.kind = Field::Kind::text, .value = std::string(text)};
}

/// One leaf, such as `ships[2].position.x` and `10.5`.
struct FieldValue {
  std::string path;
  std::string value;

  bool operator==(const FieldValue&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(path), CEREAL_NVP(value));
  }
};

using Listing = std::vector<FieldValue>;

/// Every leaf in order, and each list's length as `PATH.size`.
Listing list_fields(const Field& root);

struct FieldDifference {
  std::string path;
  std::vector<std::string> values;  // One for each listing; "(absent)" where it lacks the path.

  bool operator==(const FieldDifference&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(path), CEREAL_NVP(values));
  }
};

/// The paths on which the listings do not all agree.
std::vector<FieldDifference> compare_listings(const std::vector<Listing>& listings);

}  // namespace ludo
