#include "python/lines/line_part.h"

#include <fmt/format.h>

#include "python/refusal.h"

namespace ludo {

void LinePart::refuse(std::string_view complaint) const {
  throw Refusal(fmt::format("{} {}", path_, complaint));
}

LinePart LinePart::operator[](const char* key) const {
  require(value_->is_object(), "must be an object");
  const auto found = value_->find(key);
  if (found == value_->end()) refuse(fmt::format("has no \"{}\"", key));
  return {*found, path_ + "." + key};
}

std::vector<LinePart> LinePart::items(std::size_t least, std::size_t most) const {
  if (!value_->is_array() || value_->size() < least || value_->size() > most) {
    refuse(least == most ? fmt::format("must be a list of {} items", most)
                         : fmt::format("must be a list of {} to {} items", least, most));
  }
  std::vector<LinePart> parts;
  parts.reserve(value_->size());
  for (const nlohmann::json& item : *value_) parts.emplace_back(item, fmt::format("{}[{}]", path_, parts.size()));
  return parts;
}

bool LinePart::flag() const {
  require(value_->is_boolean(), "must be true or false");
  return value_->get<bool>();
}

const std::string& LinePart::text() const {
  require(value_->is_string(), "must be a string");
  return value_->get_ref<const std::string&>();
}

int LinePart::number(int least, int most) const {
  if (!value_->is_number_integer() || value_->get<double>() < least || value_->get<double>() > most) {
    refuse(fmt::format("must be a whole number from {} to {}", least, most));
  }
  return value_->get<int>();
}

}  // namespace ludo
