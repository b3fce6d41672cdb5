#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

namespace ludo {

/// Any number of SVG pictures, in which each piece of markup that repeats is stored once.
///
/// A part is either some markup or a list of earlier parts, to be written one after another. In a list, a negative
/// number `~N` stands for the name `dN`, and calls for part N among the picture's definitions, with that name as the
/// id of its element. The web page's player follows the same two rules.
class MarkupStore {
 public:
  using Part = std::int32_t;
  using Content = std::variant<std::string, std::vector<Part>>;

  /// The empty text. A list that starts with it is one of siblings().
  static constexpr Part kNothing = 0;

  MarkupStore() { text(""); }
  MarkupStore(const MarkupStore&) = delete;

  Part text(std::string_view markup);
  Part list(std::span<const Part> parts);
  Part list(std::initializer_list<Part> parts) { return list(std::span(parts)); }
  /// Whole elements in a row. They are split into runs, which long rows share where they are alike.
  Part siblings(std::span<const Part> elements);
  /// A list of three: a `<g>` tag, its children, and `</g>`. The player looks into it for the children that it can
  /// keep.
  Part group(Part start_tag, Part children) { return list({start_tag, children, text("</g>")}); }
  static Part name_of(Part definition) { return ~definition; }

  const std::deque<Content>& parts() const { return parts_; }
  /// The picture's `<defs>`, then the picture.
  std::string markup(Part picture) const;

 private:
  void write(Part part, std::string& markup, std::vector<Part>& named) const;

  std::deque<Content> parts_;  // Its elements never move, so the keys below point into them.
  std::unordered_map<std::string_view, Part> texts_;
  std::unordered_map<std::string_view, Part> lists_;
};

}  // namespace ludo
