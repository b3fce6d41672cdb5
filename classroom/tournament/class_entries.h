#pragma once

// A class's download of hand-ins, as the players of an event.

#include "classroom/batch/job.h"
#include "classroom/grading/hand_ins.h"

namespace ludo {

/// The name under which each student or group plays all term, by a digest of their email, or failing that of their
/// name. The results folder keeps it, since rosters change and Moodle numbers each assignment's participants anew.
using TermNames = std::map<std::string, std::string>;

struct ClassDownload {
  std::filesystem::path path;
  const Roster* roster = nullptr;
  std::string program;  // As for find_entry_points().
  std::string name_encoding;
};

struct ClassEntries {
  std::vector<Contender> players;           // By name.
  std::vector<std::string> absent;          // The names of those who have no program here.
  std::vector<Text> notices;                // Who is not entered, and why.
  std::optional<TemporaryFolder> unpacked;  // The programs last as long as this does.
};

/// A group is one player. Newcomers are added to `names`.
Result<ClassEntries> enter_class(const ClassDownload& download, const Game& game, const BotLimits& limits,
                                 TermNames& names);

}  // namespace ludo
