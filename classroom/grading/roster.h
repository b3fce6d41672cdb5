#pragma once

#include <filesystem>
#include <map>

#include "core/log/header.h"

namespace ludo {

/// A place in Roster::students.
using StudentId = std::uint32_t;

struct Student {
  std::string name;
  std::string email;
  std::optional<std::uint64_t> seed;        // Their own, in place of the assignment's.
  std::optional<std::int64_t> participant;  // The number that Moodle gave them for this assignment.
};

struct Roster {
  std::vector<Student> students;
  std::map<PublicKey, StudentId> by_key;
  std::map<std::string, StudentId> by_email;       // In lower case.
  std::multimap<std::string, StudentId> by_name;   // By folded() name, email, email's first part and identifier.
  std::multimap<std::string, StudentId> by_group;  // By folded() name.

  /// Everyone whom a name or an email may mean. The family name may come first or last.
  std::vector<StudentId> called(std::string_view name) const;
  std::vector<StudentId> members_of(std::string_view group) const;
};

/// A CSV file with a column of names, and any of email, key, seed, group and Moodle's identifier. The heading may
/// follow a title, be in French, and be separated by commas, semicolons or tabs. `encoding` is a name that iconv knows.
Result<Roster> read_roster(const std::filesystem::path& path, const std::string& encoding = "UTF-8");

}  // namespace ludo
