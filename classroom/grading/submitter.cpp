#include "classroom/grading/submitter.h"

#include <algorithm>

#include "formats/common/archive.h"
#include "formats/common/shallow_json.h"
#include "formats/common/unicode.h"
#include "platform/files.h"

namespace ludo {

std::optional<MoodleName> parse_moodle_name(std::string_view name) {
  constexpr std::string_view kTag = "_assignsubmission_";
  const std::size_t tag = name.find(kTag);
  if (tag == std::string_view::npos) return std::nullopt;
  const std::string_view rest = name.substr(tag + kTag.size());
  const std::string_view plugin = rest.substr(0, rest.find_first_of("_."));
  return MoodleName{name.substr(0, tag), plugin, rest.substr(std::min(rest.size(), plugin.size() + 1))};
}

Submitter named_submitter(std::string_view file_name, const Roster* roster) {
  for (const std::string_view extension : {archive_extension(file_name), {".py"}, {".jar"}, {".sh"}}) {
    if (has_extension(file_name, extension)) file_name.remove_suffix(extension.size());
  }
  Submitter submitter{std::string(file_name)};
  if (roster != nullptr) submitter.students = roster->called(file_name);
  submitter.ambiguous = submitter.students.size() > 1;
  return submitter;
}

Submitter moodle_submitter(std::string_view prefix, const Roster* roster) {
  const std::size_t last = prefix.rfind('_');
  const auto number = last == std::string_view::npos ? std::nullopt : parse_integer(prefix.substr(last + 1));
  Submitter submitter{std::string(number ? prefix.substr(0, last) : prefix), Submitter::Source::moodle, number};
  if (roster == nullptr) return submitter;

  // Groups are numbered apart from participants, so a number mostly chooses among those whom the name may mean.
  std::vector<StudentId> named = roster->called(submitter.name);
  const std::vector<StudentId> members = roster->members_of(submitter.name);
  if (const auto numbered = roster->by_participant.find(number.value_or(-1));
      numbered != roster->by_participant.end()) {
    const StudentId id = numbered->second;
    const bool is_anonymous = std::ranges::count(roster->called(prefix), id) > 0;
    // Some sites and older versions put a group or a user name before the student's.
    const bool ends_alike = folded(submitter.name).ends_with(folded(roster->students[id].name));
    // A worksheet has a column of groups whenever they hand in together.
    const bool is_no_group = members.empty() && (ends_alike || (roster->worksheet && roster->by_group.empty()));
    if (named.empty() ? is_anonymous || is_no_group : std::ranges::count(named, id) > 0) named = {id};
  }
  submitter.is_group = !members.empty() && (named.empty() || roster->worksheet);
  submitter.ambiguous = !submitter.is_group && named.size() > 1;
  submitter.students = submitter.is_group ? members : named;
  return submitter;
}

Result<Submitter> gradescope_submitter(const std::filesystem::path& metadata, const Roster* roster) {
  constexpr std::size_t kMetadataBytesMax = std::size_t{32} << 20;  // It holds the last submission's results.
  const Result<Bytes> text = read_file(metadata, kMetadataBytesMax);
  LUDO_TRY(text);
  const Result<nlohmann::json> json = parse_shallow_json(*text);
  if (!json) return Error("%1: %2", metadata.string(), json.error().text());
  if (!json->contains("users") || !json->at("users").is_array()) {
    return Error("%1 has no list of \"users\", so it is not Gradescope's submission_metadata.json", metadata.string());
  }
  Submitter submitter{.source = Submitter::Source::gradescope};
  std::vector<std::string> names;
  for (const nlohmann::json& user : json->at("users")) {
    const auto field = [&](const char* key) -> std::string {
      return user.contains(key) && user.at(key).is_string() ? user.at(key).get<std::string>() : "";
    };
    names.push_back(field("name").empty() ? field("email") : field("name"));
    if (roster == nullptr) continue;
    const auto found = roster->by_email.find(ascii_lower(trim(field("email"))));
    if (found != roster->by_email.end()) submitter.students.push_back(found->second);
  }
  submitter.name = names.empty() ? "submission" : join(names, ", ");
  return submitter;
}

}  // namespace ludo
