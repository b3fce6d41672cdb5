#include "core/rules/options.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/base/strings.h"

namespace ludo {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> spellings) {
  return std::ranges::any_of(spellings, [&](std::string_view spelling) { return same_word(word, spelling); });
}

std::optional<std::string> stored_spelling(const OptionSpec& spec, std::string_view value) {
  const bool no = is_one_of(value, {"false", "off", "no", "0"});
  switch (spec.kind) {
    case OptionSpec::Kind::number_or_off:
      if (no) return "off";
      [[fallthrough]];
    case OptionSpec::Kind::number:
      if (const auto number = parse_integer(value); number && *number >= spec.least && *number <= spec.most) {
        return std::to_string(*number);
      }
      break;
    case OptionSpec::Kind::flag:
      if (no) return "false";
      if (is_one_of(value, {"true", "on", "yes", "1"})) return "true";
      break;
    case OptionSpec::Kind::choice:
      for (const std::string& choice : spec.choices) {
        if (same_word(choice, value)) return choice;
      }
      break;
    case OptionSpec::Kind::text:
      if (is_plain_line(value, kOptionBytesMax)) return std::string(value);
  }
  return std::nullopt;
}

}  // namespace

Text allowed_values(const OptionSpec& spec) {
  switch (spec.kind) {
    case OptionSpec::Kind::number:
      return i18n("%1 to %2", spec.least, spec.most);
    case OptionSpec::Kind::number_or_off:
      return i18n("%1 to %2, or off", spec.least, spec.most);
    case OptionSpec::Kind::flag:
      return i18n("true or false");
    case OptionSpec::Kind::choice:
      return i18n("one of %1", join(spec.choices, ", "));
    case OptionSpec::Kind::text:
      break;
  }
  return i18n("a line of at most %1 bytes", kOptionBytesMax);
}

Result<std::vector<Option>> normalize_options(std::span<const OptionSpec> specs, std::span<const Option> given) {
  std::map<std::string, std::string> values;
  for (const Option& option : given) {
    const auto spec =
        std::ranges::find_if(specs, [&](const OptionSpec& known) { return same_word(known.key, trim(option.key)); });
    if (spec == specs.end()) {
      std::vector<std::string> keys;
      for (const OptionSpec& known : specs) keys.push_back(known.key);
      return Error("there is no option \"%1\"; did you mean \"%2\"? The options are %3", plain_line(option.key, 64),
                   nearest_word(option.key, keys), join(keys, ", "));
    }
    const std::optional<std::string> value = stored_spelling(*spec, trim(option.value));
    if (!value) {
      return Error("the option %1 cannot be \"%2\": it takes %3", spec->key, plain_line(option.value, 64),
                   allowed_values(*spec));
    }
    values[spec->key] = *value;
    if (*value == spec->preset) values.erase(spec->key);
  }
  std::vector<Option> options;
  options.reserve(values.size());
  for (const auto& [key, value] : values) options.push_back({key, value});
  return options;
}

const std::string& OptionValues::text(std::string_view key) const {
  if (const auto option = std::ranges::find(options_, key, &Option::key); option != options_.end())
    return option->value;
  if (const auto spec = std::ranges::find(specs_, key, &OptionSpec::key); spec != specs_.end()) return spec->preset;
  throw std::logic_error("undeclared option " + std::string(key));
}

int OptionValues::number(std::string_view key) const {
  return static_cast<int>(parse_integer(text(key)).value_or(0));
}

OptionSpec turn_seconds_option(std::string preset, int least, int most) {
  return {.key = "turn_seconds",
          .kind = OptionSpec::Kind::number_or_off,
          .preset = std::move(preset),
          .least = least,
          .most = most,
          .label = i18n("Seconds per turn"),
          .help = i18n("When the time is up, the turn is played for the player.")};
}

}  // namespace ludo
