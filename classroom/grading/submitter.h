#pragma once

// Who handed something in, from what a course's site says about it.

#include "classroom/grading/roster.h"

namespace ludo {

struct Submitter {
  enum class Source : std::uint8_t { file_name, moodle, gradescope };

  std::string name;  // Of a student or a group, as the source gives it. Empty if nothing says.
  Source source = Source::file_name;
  std::optional<std::int64_t> moodle_number;  // A participant's or a group's.
  std::vector<StudentId> students;            // One, or a group's members; none if the roster has nobody of that name.
  bool ambiguous = false;                     // It is only one of `students`.
  bool is_group = false;

  bool is_known() const { return !students.empty() && !ambiguous; }
};

/// A name at the top of Moodle's "Download all submissions": `PREFIX_assignsubmission_PLUGIN` for a folder, with
/// `_FILE` added when the download has no folders.
struct MoodleName {
  std::string_view prefix;  // `Full Name_123`, `Participant_123` or `Group name_7`.
  std::string_view plugin;  // `file` for what was uploaded.
  std::string_view file;
};

std::optional<MoodleName> parse_moodle_name(std::string_view name);

// In these three, `roster` may be null.

/// For a file or a folder that bears a student's name or email.
Submitter named_submitter(std::string_view file_name, const Roster* roster);
Submitter moodle_submitter(std::string_view prefix, const Roster* roster);
/// From the `users` of Gradescope's submission_metadata.json, by email.
Result<Submitter> gradescope_submitter(const std::filesystem::path& metadata, const Roster* roster);

}  // namespace ludo
