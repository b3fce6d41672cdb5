#pragma once

#include <filesystem>
#include <map>

#include "core/log/header.h"

namespace ludo {

struct Student {
  std::string name;
  std::string email;
  std::optional<std::uint64_t> seed;  // Their own, in place of the assignment's.
};

struct Roster {
  std::vector<Student> students;
  std::map<PublicKey, std::size_t> by_key;
  /// By name or email, in the form of roster_spelling(). Nothing where several students answer to one.
  std::map<std::string, std::optional<std::size_t>> by_spelling;

  /// The place of the one student with that name or email.
  std::optional<std::size_t> place_of(std::string_view name) const;
};

/// Lower case, without accents, spaces or punctuation: "Zoë_Martin" and "zoe martin" are alike.
std::string roster_spelling(std::string_view name);

/// A CSV file with the columns name, email, key and seed, of which the name and one other are needed. The heading may
/// follow a title, be in French, and be separated by commas, semicolons or tabs. `encoding` is a name that iconv knows.
Result<Roster> read_roster(const std::filesystem::path& path, const std::string& encoding = "UTF-8");

}  // namespace ludo
