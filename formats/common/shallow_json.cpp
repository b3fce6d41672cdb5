#include "formats/common/shallow_json.h"

#include <sstream>

#include "core/base/strings.h"

namespace ludo {
namespace {

using nlohmann::json;

/// Follows a parse without building anything, so that what is built afterwards is known to be shallow.
struct JsonSurvey final : json::json_sax_t {
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(json::number_integer_t /*value*/) override { return true; }
  bool number_unsigned(json::number_unsigned_t /*value*/) override { return true; }
  bool number_float(json::number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(json::binary_t& /*value*/) override { return true; }
  bool key(std::string& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth <= kJsonDepthMax; }
  bool start_array(std::size_t /*size*/) override { return ++depth <= kJsonDepthMax; }
  bool end_object() override { return --depth >= 0; }
  bool end_array() override { return --depth >= 0; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const json::exception& failure) override {
    const std::string_view what = failure.what();
    problem = plain_line(what.substr(what.find(' ') + 1), 200);
    return false;
  }

  int depth = 0;
  std::string problem;
};

}  // namespace

Result<json> parse_shallow_json(std::string_view text, Trailing trailing) {
  JsonSurvey survey;
  if (!json::sax_parse(text, &survey, json::input_format_t::json, trailing == Trailing::refused)) {
    if (survey.problem.empty()) return Error("the JSON is nested more than %1 deep", kJsonDepthMax);
    return Error("this is not valid JSON: %1", survey.problem);
  }
  if (trailing == Trailing::refused) return json::parse(text);
  json value;
  std::istringstream(std::string(text)) >> value;
  return value;
}

}  // namespace ludo
