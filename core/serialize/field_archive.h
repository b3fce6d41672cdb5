#pragma once

// Turns a value into a Field tree by its serialize(), where every part must be named with CEREAL_NVP.
// A type reads better with a `Field field_of(const T&)` of its own beside it: a card as "6D", an enum by name.

#include <ranges>

#include "core/rules/seat.h"
#include "core/serialize/archive_types.h"
#include "core/serialize/field.h"

namespace ludo {

class FieldArchive : public cereal::OutputArchive<FieldArchive> {
 public:
  FieldArchive() : OutputArchive(this) {}

  Field record{.kind = Field::Kind::record};
};

inline Field field_of(Hash hash) {
  return text_field(to_string(hash));
}

template <class T>
Field field_tree(const T& value) {
  if constexpr (requires { field_of(value); }) {
    return field_of(value);
  } else if constexpr (std::same_as<T, bool>) {
    return {.kind = Field::Kind::flag, .value = value ? "true" : "false"};
  } else if constexpr (PortableInteger<T>) {
    return {.kind = Field::Kind::number, .value = std::to_string(value)};
  } else if constexpr (std::is_enum_v<T>) {
    return field_tree(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::same_as<T, std::string>) {
    return text_field(value);
  } else if constexpr (std::ranges::range<T> || std::same_as<T, SmallSet>) {
    Field list{.kind = Field::Kind::list};
    for (const auto& item : value) list.children.push_back(field_tree(item));
    return list;
  } else if constexpr (requires { value.has_value(); }) {
    return value.has_value() ? field_tree(*value) : Field();
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    Field choice{.kind = Field::Kind::record};
    choice.children = {field_tree(value.index()), std::visit([](const auto& held) { return field_tree(held); }, value)};
    choice.children[0].name = "index";
    choice.children[1].name = "data";
    return choice;
  } else {
    FieldArchive archive;
    archive(value);
    return std::move(archive.record);
  }
}

template <class T>
void save(FieldArchive& out, const cereal::NameValuePair<T>& pair) {
  out.record.children.push_back(field_tree(pair.value));
  out.record.children.back().name = pair.name;
}

}  // namespace ludo
