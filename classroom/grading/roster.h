#pragma once

#include <filesystem>
#include <map>

#include "core/log/header.h"
#include "formats/common/csv.h"

namespace ludo {

/// A place in Roster::students.
using StudentId = std::uint32_t;

struct Student {
  std::string name;
  std::string email;
  std::optional<std::uint64_t> seed;        // Their own, in place of the assignment's.
  std::optional<std::int64_t> participant;  // The number that Moodle gave them for this assignment.
  std::string group;
  std::size_t row = 0;  // In the file, from 1.
};

/// A roster that is Moodle's grading worksheet, as it was read.
struct WorksheetFile {
  Bytes bytes;
  bool is_utf8 = true;
  char separator = ',';
  Row heading;
};

struct Roster {
  std::vector<Student> students;
  std::map<PublicKey, StudentId> by_key;
  std::map<std::string, StudentId> by_email;       // In lower case.
  std::multimap<std::string, StudentId> by_name;   // By folded() name, email, email's first part and identifier.
  std::multimap<std::string, StudentId> by_group;  // By folded() name.
  std::map<std::int64_t, StudentId> by_participant;
  std::optional<WorksheetFile> worksheet;

  /// A worksheet has no keys, so unless some were added, only Moodle's folders say whose a replay is.
  bool goes_by_folder() const { return worksheet && by_key.empty(); }
  /// Everyone whom a name or an email may mean. The family name may come first or last.
  std::vector<StudentId> called(std::string_view name) const;
  /// Nobody, if the name may mean several groups.
  std::vector<StudentId> members_of(std::string_view group) const;
};

/// Moodle's grading worksheet, or any CSV file with a column of names and any of email, key, seed, group and Moodle's
/// identifier. The heading may follow a title, be in French, and be separated by commas, semicolons or tabs. `encoding`
/// is a name that iconv knows.
Result<Roster> read_roster(const std::filesystem::path& path, const std::string& encoding = "UTF-8");

/// Gives each student the key and the seed that another roster has for their email, or failing that for their name.
Result<void> add_keys(Roster& roster, const Roster& keys);

}  // namespace ludo
