#include "core/serialize/field.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace ludo {
namespace {

void list_into(Listing& listing, const Field& field, const std::string& path) {
  if (field.kind == Field::Kind::record) {
    for (const Field& child : field.children) {
      list_into(listing, child, path.empty() ? child.name : path + "." + child.name);
    }
  } else if (field.kind == Field::Kind::list) {
    listing.push_back({path + ".size", std::to_string(field.children.size())});
    for (std::size_t i = 0; i < field.children.size(); ++i) {
      list_into(listing, field.children[i], fmt::format("{}[{}]", path, i));
    }
  } else {
    listing.push_back({path, field.kind == Field::Kind::nothing ? "none" : field.value});
  }
}

}  // namespace

Listing list_fields(const Field& root) {
  Listing listing;
  list_into(listing, root, "");
  return listing;
}

std::vector<FieldDifference> compare_listings(const std::vector<Listing>& listings) {
  std::vector<FieldDifference> rows;
  std::map<std::string_view, std::size_t> row_of_path;
  for (std::size_t column = 0; column < listings.size(); ++column) {
    for (const FieldValue& leaf : listings[column]) {
      const auto [place, added] = row_of_path.emplace(leaf.path, rows.size());
      if (added) rows.push_back({leaf.path, std::vector<std::string>(listings.size(), "(absent)")});
      rows[place->second].values[column] = leaf.value;
    }
  }
  std::erase_if(rows, [](const FieldDifference& row) {
    return std::ranges::adjacent_find(row.values, std::not_equal_to()) == row.values.end();
  });
  return rows;
}

}  // namespace ludo
