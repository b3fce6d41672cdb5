#include "classroom/grading/roster.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "formats/common/csv.h"
#include "formats/common/unicode.h"
#include "platform/encoding.h"
#include "platform/files.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr std::size_t kRosterBytesMax = std::size_t{8} << 20;
constexpr std::size_t kStudentsMax = 50'000;
constexpr std::size_t kCellBytesMax = 256;
constexpr std::size_t kHeadingRowMax = 100;

enum class Column : std::uint8_t { name, first_name, email, key, seed, group, identifier, grade };
using Columns = std::map<Column, std::vector<std::size_t>>;

Columns columns_in(const Row& heading) {
  static const std::map<Column, std::string_view> spellings{
      {Column::name, "name fullname student studentname lastname surname nom nomcomplet nomdefamille etudiant eleve"},
      {Column::first_name, "firstname prenom"},
      {Column::email, "email mail emailaddress courriel adressemail adresseemail adressedecourriel"},
      {Column::key, "key publickey pubkey cle clef clepublique clefpublique"},
      {Column::seed, "seed seeds seednumber seedno graine graines numerodegraine"},
      {Column::group, "group groupe"},
      {Column::identifier, "identifier identifiant"},
      {Column::grade, "grade note"}};
  Columns columns;
  for (std::size_t i = 0; i < heading.size(); ++i) {
    const std::string cell = folded(heading[i].substr(0, kCellBytesMax));
    for (const auto& [column, words] : spellings) {
      if (std::ranges::count(split(words), cell) > 0) columns[column].push_back(i);
    }
  }
  return columns;
}

bool is_worksheet(const Columns& columns) {
  return columns.contains(Column::identifier) && columns.contains(Column::grade);
}

struct Heading {
  char separator = ',';
  std::size_t number = 0;
  Row cells;
  Columns columns;
};

/// The first row with a column of names and another that is known, under any separator; or else one with names alone.
Result<Heading> find_heading(std::string_view text) {
  std::optional<Heading> found;
  for (const char separator : {',', ';', '\t'}) {
    // An open quote may only mean that the separator is another.
    std::ignore = read_csv(text, separator, [&](std::size_t number, const Row& row) {
      const Columns columns = columns_in(row);
      const bool lists_people = columns.contains(Column::name) || is_worksheet(columns);
      if (lists_people && (!found || columns.size() > 1)) found = {separator, number, row, columns};
      return number < kHeadingRowMax && (!found || found->columns.size() == 1);
    });
    if (found && found->columns.size() > 1) break;
  }
  if (!found) {
    return Error(
        "none of the first %1 rows is a heading such as name,email,key, or that of a Moodle worksheet in English or "
        "French",
        kHeadingRowMax);
  }
  for (const auto& [column, places] : found->columns) {
    if (places.size() == 1 || column >= Column::group) continue;
    return Error("the columns \"%1\" and \"%2\" mean the same: remove or rename one",
                 plain_line(found->cells[places[0]], 64), plain_line(found->cells[places[1]], 64));
  }
  for (const std::string& cell : found->columns.contains(Column::seed) ? Row() : found->cells) {
    const std::string title = folded(cell.substr(0, kCellBytesMax));
    if (title.find("seed") == std::string::npos && title.find("graine") == std::string::npos) continue;
    return Error(
        "call the column \"%1\" \"seed\" if it holds each student's seed, or else give it a name without that word",
        plain_line(cell, 64));
  }
  return *found;
}

/// With single spaces. A cell may be on several lines, or hold the no-break spaces of a web page.
std::string tidy_cell(const std::string& cell) {
  // One that is far too long is refused as it is.
  return cell.size() > 16 * kCellBytesMax ? cell : fmt::format("{}", fmt::join(split(with_plain_spaces(cell)), " "));
}

Result<void> add_student(Roster& roster, const Heading& heading, std::size_t row_number, const Row& row) {
  const auto is_ruled = [](const std::string& text) { return text.find_first_not_of("-=_*#. ") == std::string::npos; };
  if (std::ranges::all_of(row, is_ruled)) return {};
  const auto cell = [&](Column column) -> std::string {
    const auto found = heading.columns.find(column);
    return found != heading.columns.end() && found->second[0] < row.size() ? tidy_cell(row[found->second[0]]) : "";
  };
  Student student{std::string(trim(cell(Column::first_name) + " " + cell(Column::name))), cell(Column::email)};
  if (!heading.columns.contains(Column::name)) student.name = cell(Column::identifier);  // Anonymous marking.
  std::erase(student.email, ' ');
  student.group = plain_line(cell(Column::group), kCellBytesMax);
  student.row = row_number;
  const std::string key = cell(Column::key);
  const std::string seed = cell(Column::seed);
  if (student.name.empty() && student.email.empty() && key.empty() && seed.empty()) return {};
  for (const std::string& text : {student.name, student.email}) {
    if (is_plain_line(text, kCellBytesMax)) continue;
    return Error("\"%1\" holds control characters, or over %2 bytes", plain_line(text, 64), kCellBytesMax);
  }
  // The heading again, or the row of maximums in Canvas's export.
  const std::string name = folded(student.name);
  if (row == heading.cells || name == "pointspossible") return {};
  if (student.name.empty()) return Error("the name is missing");
  if (roster.students.size() == kStudentsMax) return Error("a roster may list at most %1 students", kStudentsMax);

  const auto id = static_cast<StudentId>(roster.students.size());
  if (!student.email.empty() && !roster.by_email.emplace(ascii_lower(student.email), id).second) {
    return Error("the email %1 is on an earlier row too", student.email);
  }
  if (!seed.empty()) {
    const std::optional<std::int64_t> number = parse_integer(seed);
    if (!number || *number < 0) {
      return Error("the seed \"%1\" is not a whole number in plain digits", plain_line(seed, 64));
    }
    student.seed = *number;
  }
  if (!key.empty()) {
    const std::optional<PublicKey> parsed = parse_key(key);
    if (!parsed)
      return Error("the key of %1 is not the 64 hex digits that `ludostep profile show` prints", student.name);
    if (const auto [owner, fresh] = roster.by_key.emplace(*parsed, id); !fresh) {
      return Error("%1 has the same key as %2", student.name, roster.students[owner->second].name);
    }
  }
  std::set<std::string> spellings{name, folded(student.email),
                                  folded(student.email.substr(0, student.email.find('@')))};
  if (const std::size_t comma = student.name.find(','); comma != std::string::npos) {
    spellings.insert(folded(student.name.substr(comma) + " " + student.name.substr(0, comma)));
  }
  // A school's own numbers go under this heading too, and only Moodle's start with that word.
  constexpr std::string_view kParticipant = "participant";
  if (const std::string identifier = folded(cell(Column::identifier)); identifier.starts_with(kParticipant)) {
    student.participant = parse_integer(identifier.substr(kParticipant.size()));
    spellings.insert(identifier);
    if (student.participant && !roster.by_participant.emplace(*student.participant, id).second) {
      return Error("participant %1 is on an earlier row too", *student.participant);
    }
  }
  spellings.erase("");
  for (const std::string& spelling : spellings) roster.by_name.emplace(spelling, id);
  if (const std::string group = folded(student.group); !group.empty()) roster.by_group.emplace(group, id);
  roster.students.push_back(std::move(student));
  return {};
}

Result<Roster> parse_roster(ByteView bytes, const std::string& encoding) {
  const Result<std::string> text = to_utf8(bytes, encoding);
  if (!text) {
    return Error("%1. For Excel's plain \"CSV\", add --roster-encoding windows-1252, or save it as \"CSV UTF-8\"",
                 text.error().text());
  }
  if (text->find('\0') != std::string::npos) return Error("it is not plain text: save it as \"CSV UTF-8\"");
  const Result<Heading> heading = find_heading(*text);
  LUDO_TRY(heading);
  Roster roster;
  std::optional<Error> problem;
  LUDO_TRY(read_csv(*text, heading->separator, [&](std::size_t number, const Row& row) {
    const Result<void> added = number > heading->number ? add_student(roster, *heading, number, row) : Result<void>();
    if (!added) problem = Error("row %1: %2", number, added.error().text());
    return !problem;
  }));
  if (problem) return *problem;
  if (roster.students.empty()) return Error("there is no student under the heading");
  if (is_worksheet(heading->columns) && !roster.by_participant.empty()) {
    roster.worksheet = {Bytes(bytes), folded(encoding) == "utf8", heading->separator, heading->cells};
  }
  return roster;
}

void add_matches(std::vector<StudentId>& ids, const std::multimap<std::string, StudentId>& index,
                 const std::string& spelling) {
  for (auto [match, end] = index.equal_range(spelling); match != end; ++match) ids.push_back(match->second);
}

}  // namespace

std::vector<StudentId> Roster::called(std::string_view name) const {
  if (const auto found = by_email.find(ascii_lower(name)); found != by_email.end()) return {found->second};
  std::vector<StudentId> ids;
  std::vector<std::string> words = folded_words(name.substr(0, kCellBytesMax));
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    add_matches(ids, by_name, join(words, ""));
    std::ranges::rotate(words, words.begin() + 1);
  }
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  return ids;
}

std::vector<StudentId> Roster::members_of(std::string_view group) const {
  std::vector<StudentId> ids;
  add_matches(ids, by_group, folded(group));
  // "Group 1-1" and "Group 11" fold alike.
  const auto is_one_group = [&] {
    return std::ranges::all_of(
        ids, [&](StudentId id) { return folded_words(students[id].group) == folded_words(students[ids[0]].group); });
  };
  if (!is_one_group())
    std::erase_if(ids, [&](StudentId id) { return folded_words(students[id].group) != folded_words(group); });
  return ids;
}

Result<Roster> read_roster(const std::filesystem::path& path, const std::string& encoding) {
  const Result<Bytes> bytes = read_file(path, kRosterBytesMax);
  LUDO_TRY(bytes);
  Result<Roster> roster = parse_roster(*bytes, encoding);
  if (!roster) return Error("%1: %2", path.string(), roster.error().text());
  return roster;
}

Result<void> add_keys(Roster& roster, const Roster& keys) {
  std::map<StudentId, StudentId> same;
  for (StudentId id = 0; id < keys.students.size(); ++id) {
    const Student& student = keys.students[id];
    const bool by_email = !student.email.empty() && !roster.by_email.empty();
    const std::vector<StudentId> found = roster.called(by_email ? student.email : student.name);
    if (found.size() != 1 || (!by_email && keys.called(student.name).size() != 1)) continue;
    same[id] = found[0];
    if (student.seed) roster.students[found[0]].seed = student.seed;
  }
  if (same.empty()) return Error("none of its emails or names is on the roster");
  for (const auto& [key, id] : keys.by_key) {
    if (same.contains(id)) roster.by_key[key] = same[id];
  }
  return {};
}

}  // namespace ludo
