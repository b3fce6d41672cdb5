#include "formats/common/toml_file.h"

#include <algorithm>

#include <toml++/toml.h>

#include "core/base/strings.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr std::size_t kTomlBytesMax = std::size_t{1} << 20;
constexpr std::ptrdiff_t kTomlDotsMax = 10'000;

struct TomlFault {
  std::uint32_t line;
  Text reason;
};

const toml::node& toml_node(const void* node) {
  return *static_cast<const toml::node*>(node);
}

/// toml++ follows a dotted key by recursion, without a limit of its own, and a key may go on in a value on a later
/// line.
void check_depth(std::string_view text) {
  std::uint32_t number = 0;
  std::ptrdiff_t dots = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    dots += std::ranges::count(line, '.');
    if (dots > kTomlDotsMax) throw TomlFault{number, i18n("a file may hold at most %1 dots", kTomlDotsMax)};
  }
}

}  // namespace

bool TomlValue::is_table() const {
  return present_ && toml_node(node_).is_table();
}

bool TomlValue::is_list() const {
  return present_ && toml_node(node_).is_array();
}

TomlValue TomlValue::operator[](std::string_view key) const {
  if (present_ && !is_table()) fail(i18n("%1 must be a table", key_));
  const toml::node* const found = present_ ? toml_node(node_).as_table()->get(key) : nullptr;
  return {found != nullptr ? found : node_, std::string(key), found != nullptr};
}

TomlValue TomlValue::required(std::string_view key) const {
  TomlValue value = (*this)[key];
  if (!value.present()) fail(i18n("the key \"%1\" is missing", key));
  return value;
}

void TomlValue::allow_only(const std::vector<std::string>& keys) const {
  for (const TomlValue& entry : entries()) {
    if (std::ranges::find(keys, entry.key()) != keys.end()) continue;
    entry.fail(i18n("unknown key \"%1\"; did you mean \"%2\"? The keys here are %3", plain_line(entry.key(), 64),
                    nearest_word(ascii_lower(entry.key()), keys), join(keys, ", ")));
  }
}

std::vector<TomlValue> TomlValue::entries() const {
  std::vector<TomlValue> values;
  if (!present_) return values;
  if (!is_table()) fail(i18n("%1 must be a table", key_));
  for (const auto& entry : *toml_node(node_).as_table()) values.push_back((*this)[entry.first.str()]);
  return values;
}

std::vector<TomlValue> TomlValue::items() const {
  std::vector<TomlValue> values;
  if (!present_) return values;
  if (is_table()) fail(i18n("%1 must be a list: write [[%1]], with two brackets", key_));
  if (!is_list()) fail(i18n("%1 must be a list, in square brackets", key_));
  for (const toml::node& item : *toml_node(node_).as_array()) values.push_back({&item, key_, true});
  return values;
}

std::string TomlValue::text() const {
  if (!toml_node(node_).is_string()) fail(i18n("%1 must be text, in quotes", key_));
  return toml_node(node_).as_string()->get();
}

std::string TomlValue::typed() const {
  if (const auto* const flag = toml_node(node_).as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* const whole = toml_node(node_).as_integer()) return std::to_string(whole->get());
  return text();
}

std::size_t TomlValue::choice(const std::vector<std::string>& words) const {
  const std::string given = text_or(words.front());
  const auto found = std::ranges::find(words, ascii_lower(trim(given)));
  if (found == words.end()) {
    fail(i18n("%1 cannot be \"%2\"; did you mean \"%3\"? It is one of %4", key_, plain_line(given, 64),
              nearest_word(given, words), join(words, ", ")));
  }
  return found - words.begin();
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> value = toml_node(node_).value_exact<std::int64_t>();
  if (!value || *value < least || *value > most) fail(i18n("%1 takes whole numbers from %2 to %3", key_, least, most));
  return *value;
}

double TomlValue::number(std::int64_t least, std::int64_t most) const {
  const double value = toml_node(node_).value_or(std::numeric_limits<double>::quiet_NaN());
  const bool fits = value >= static_cast<double>(least) && value <= static_cast<double>(most);
  if (!fits) fail(i18n("%1 must be a number from %2 to %3, without quotes", key_, least, most));
  return value;
}

void TomlValue::fail(const Text& reason) const {
  throw TomlFault{toml_node(node_).source().begin.line, reason};
}

Result<void> read_toml(const std::filesystem::path& path, const std::function<void(const TomlValue& root)>& read) {
  const Result<Bytes> text = read_file(path, kTomlBytesMax);
  LUDO_TRY(text);
  return parse_toml(*text, path.string(), read);
}

Result<void> parse_toml(std::string_view text, const std::string& name,
                        const std::function<void(const TomlValue& root)>& read) {
  try {
    check_depth(text);
    const toml::table root = toml::parse(text);
    read({static_cast<const toml::node*>(&root), "", true});
    return {};
  } catch (const toml::parse_error& error) {
    return Error("%1: line %2: this is not TOML in UTF-8: %3", name, error.source().begin.line,
                 plain_line(error.description(), 300));
  } catch (const TomlFault& fault) {
    return Error("%1: line %2: %3", name, fault.line, fault.reason);
  }
}

}  // namespace ludo
