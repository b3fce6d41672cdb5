#include "classroom/grading/roster.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <set>

#include "formats/common/csv.h"
#include "platform/files.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr std::size_t kRosterBytesMax = std::size_t{8} << 20;
constexpr std::size_t kCellBytesMax = 256;

enum class Column : std::uint8_t { name, first_name, email, key, seed };
using Columns = std::map<Column, std::vector<std::size_t>>;

Columns columns_in(const Row& heading) {
  static const std::map<Column, std::string_view> spellings{
      {Column::name, "name fullname student studentname lastname surname nom nomcomplet nomdefamille etudiant eleve"},
      {Column::first_name, "firstname prenom"},
      {Column::email, "email mail emailaddress courriel adressemail adresseemail adressedecourriel"},
      {Column::key, "key publickey pubkey cle clef clepublique clefpublique"},
      {Column::seed, "seed graine"}};
  Columns columns;
  for (std::size_t i = 0; i < heading.size(); ++i) {
    const std::string cell = " " + roster_spelling(heading[i]) + " ";
    for (const auto& [column, words] : spellings) {
      if ((" " + std::string(words) + " ").find(cell) != std::string::npos) columns[column].push_back(i);
    }
  }
  return columns;
}

class RosterReader {
 public:
  explicit RosterReader(Columns columns) : columns_(std::move(columns)) {}

  Result<void> add(const Row& row) {
    const auto cell = [&](Column column) -> std::string {
      const auto found = columns_.find(column);
      return found != columns_.end() && found->second[0] < row.size() ? row[found->second[0]] : "";
    };
    if (roster_spelling(join(row, "")).empty() || columns_in(row) == columns_) return {};
    const std::string name = cell(Column::first_name) + " " + cell(Column::name);  // It may be on several lines.
    Student student{fmt::format("{}", fmt::join(split(name), " ")), cell(Column::email)};
    for (const std::string& text : {student.name, student.email}) {
      if (text.size() <= kCellBytesMax && is_plain_line(text)) continue;
      return Error("\"%1\" holds control characters, or over %2 bytes", plain_line(text, 64), kCellBytesMax);
    }
    if (student.name.empty()) return Error("the name is missing");
    if (!student.email.empty() && !emails_.insert(ascii_lower(student.email)).second) {
      return Error("the email %1 is on an earlier row too", student.email);
    }
    if (const std::string text = cell(Column::seed); !text.empty()) {
      const std::optional<std::int64_t> seed = parse_integer(text);
      if (!seed || *seed < 0)
        return Error("the seed \"%1\" is not a whole number in plain digits", plain_line(text, 64));
      student.seed = *seed;
    }
    const std::size_t place = roster.students.size();
    if (const std::string text = cell(Column::key); !text.empty()) {
      const std::optional<PublicKey> key = parse_key(text);
      if (!key)
        return Error("the key of %1 is not the 64 hex digits that `ludostep profile show` prints", student.name);
      if (const auto [owner, fresh] = roster.by_key.emplace(*key, place); !fresh) {
        return Error("%1 has the same key as %2", student.name, roster.students[owner->second].name);
      }
    }
    for (const std::string& text : {student.name, student.email, student.email.substr(0, student.email.find('@'))}) {
      const auto known = roster.by_spelling.emplace(roster_spelling(text), place).first;
      if (text.empty() || known->second != place) known->second.reset();
    }
    roster.students.push_back(std::move(student));
    return {};
  }

  Roster roster;

 private:
  Columns columns_;
  std::set<std::string> emails_;
};

Result<Roster> read_students(const std::vector<Row>& rows, std::size_t heading) {
  const Columns columns = columns_in(rows[heading]);
  for (const auto& [column, places] : columns) {
    if (places.size() == 1) continue;
    return Error("the columns \"%1\" and \"%2\" mean the same: remove or rename one", rows[heading][places[0]],
                 rows[heading][places[1]]);
  }
  RosterReader reader(columns);
  for (std::size_t i = heading + 1; i < rows.size(); ++i) {
    if (const Result<void> added = reader.add(rows[i]); !added) return Error("row %1: %2", i + 1, added.error().text());
  }
  if (reader.roster.students.empty()) return Error("there is no student under the heading");
  return std::move(reader.roster);
}

/// The separator is the one that makes a heading of some row.
Result<Roster> parse_roster(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return Error("it is not plain text: save it as \"CSV UTF-8\"");
  Error problem = Error("no row is a heading with the columns name, email and key");
  for (const char separator : {',', ';', '\t'}) {
    const Result<std::vector<Row>> rows = read_csv(text, separator);
    if (!rows) problem = rows.error();
    for (std::size_t i = 0; rows && i < rows->size(); ++i) {
      const Columns columns = columns_in((*rows)[i]);
      if (columns.contains(Column::name) && columns.size() > 1) return read_students(*rows, i);
    }
  }
  return problem;
}

Result<std::string> in_utf8(Bytes bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return Error("there is no encoding \"%1\": `iconv --list` names them", plain_line(encoding, 64));
  }
  std::string text(bytes.size() * 4, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread == 0) return text;
  return Error(
      "line %1 is not %2. For Excel's plain \"CSV\", add --roster-encoding windows-1252, or save it as \"CSV UTF-8\"",
      std::ranges::count(text, '\n') + 1, encoding);
}

}  // namespace

std::string roster_spelling(std::string_view name) {
  // What the letters U+00C0 to U+00DF, and their lower cases, are without their accents.
  constexpr std::string_view kBareLetters = "aaaaaaaceeeeiiiidnooooo-ouuuuyty";
  std::string spelling;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto byte = static_cast<unsigned char>(name[i]);
    if (byte == 0xC3 && i + 1 < name.size()) {
      spelling += kBareLetters[name[++i] & 0x1F];
    } else if (byte == 0xCC || name.substr(i).starts_with("\xC2\xA0")) {
      ++i;  // An accent that follows its letter, or a no-break space.
    } else if (byte >= 0x80 || std::isalnum(byte) != 0) {
      spelling += name[i];
    }
  }
  return ascii_lower(spelling);
}

std::optional<std::size_t> Roster::place_of(std::string_view name) const {
  const auto found = by_spelling.find(roster_spelling(name));
  return found == by_spelling.end() ? std::nullopt : found->second;
}

Result<Roster> read_roster(const std::filesystem::path& path, const std::string& encoding) {
  const Result<Bytes> bytes = read_file(path, kRosterBytesMax);
  LUDO_TRY(bytes);
  const Result<std::string> text = in_utf8(*bytes, encoding);
  Result<Roster> roster = text ? parse_roster(*text) : text.error();
  if (!roster) return Error("%1: %2", path.string(), roster.error().text());
  return roster;
}

}  // namespace ludo
