#include "ui/vector/markup_store.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::size_t kShortRowParts = 12;

std::string_view bytes_of(std::span<const MarkupStore::Part> parts) {
  return {reinterpret_cast<const char*>(parts.data()), parts.size_bytes()};
}

/// True of one part in eight. As it goes by the part and not by its place, an insertion disturbs a single run.
bool ends_run(MarkupStore::Part part) {
  return (static_cast<std::uint32_t>(part) * 2654435761U) >> 29 == 0;
}

std::string definition_name(MarkupStore::Part definition) {
  return 'd' + std::to_string(definition);
}

}  // namespace

MarkupStore::Part MarkupStore::text(std::string_view markup) {
  if (const auto known = texts_.find(markup); known != texts_.end()) return known->second;
  const auto part = static_cast<Part>(parts_.size());
  texts_.emplace(std::get<std::string>(parts_.emplace_back(std::string(markup))), part);
  return part;
}

MarkupStore::Part MarkupStore::list(std::span<const Part> parts) {
  if (parts.size() == 1 && parts.front() >= 0) return parts.front();
  if (const auto known = lists_.find(bytes_of(parts)); known != lists_.end()) return known->second;
  const auto part = static_cast<Part>(parts_.size());
  const Content& stored = parts_.emplace_back(std::vector(parts.begin(), parts.end()));
  lists_.emplace(bytes_of(std::get<std::vector<Part>>(stored)), part);
  return part;
}

MarkupStore::Part MarkupStore::siblings(std::span<const Part> elements) {
  const auto run_of = [this](std::span<const Part> some) {
    std::vector<Part> run{kNothing};
    run.insert(run.end(), some.begin(), some.end());
    return some.size() == 1 ? some.front() : list(run);
  };
  if (elements.size() <= kShortRowParts) return run_of(elements);
  std::vector<Part> runs;
  std::size_t start = 0;
  for (std::size_t end = 1; end <= elements.size(); ++end) {
    if (end < elements.size() && (end - start < 2 || !ends_run(elements[end - 1]))) continue;
    runs.push_back(run_of(elements.subspan(start, end - start)));
    start = end;
  }
  return siblings(runs);
}

void MarkupStore::write(Part part, std::string& markup, std::vector<Part>& named) const {
  if (part < 0) {
    markup += definition_name(~part);
    if (std::ranges::find(named, ~part) == named.end()) named.push_back(~part);
  } else if (const auto* const text = std::get_if<std::string>(&parts_[part])) {
    markup += *text;
  } else {
    for (const Part inner : std::get<std::vector<Part>>(parts_[part])) write(inner, markup, named);
  }
}

std::string MarkupStore::markup(Part picture) const {
  std::string drawn;
  std::vector<Part> named;
  write(picture, drawn, named);
  std::string definitions;
  for (std::size_t i = 0; i < named.size(); ++i) {  // The list grows, since a definition may name others.
    const std::size_t start = definitions.size();
    write(named[i], definitions, named);
    definitions.insert(definitions.find_first_of(" >", start), " id=\"" + definition_name(named[i]) + '"');
    definitions += '\n';
  }
  return "<defs>\n" + definitions + "</defs>\n" + drawn;
}

}  // namespace ludo
