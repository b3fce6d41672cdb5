#include "formats/common/shallow_json.h"

#include <algorithm>
#include <sstream>

#include "core/base/strings.h"

namespace ludo {
namespace {

using nlohmann::json;

bool nests_deeper(const json& value, int depth) {
  const auto is_deeper = [&](const json& part) { return nests_deeper(part, depth - 1); };
  return value.is_structured() && (depth == 0 || std::any_of(value.begin(), value.end(), is_deeper));
}

}  // namespace

// Parsing and destroying do not recurse, so the depth can be checked afterwards. The parser's callback would do it
// sooner, but takes quadratic time on a list of objects.
Result<json> parse_shallow_json(std::string_view text, Trailing trailing) {
  json value;
  try {
    if (trailing == Trailing::refused) value = json::parse(text);
    if (trailing == Trailing::ignored) std::istringstream(std::string(text)) >> value;
  } catch (const json::exception& failure) {
    const std::string_view what = failure.what();
    return Error("this is not valid JSON: %1", plain_line(what.substr(what.find(' ') + 1), 200));
  }
  if (nests_deeper(value, kJsonDepthMax)) return Error("the JSON is nested more than %1 deep", kJsonDepthMax);
  return value;
}

}  // namespace ludo
