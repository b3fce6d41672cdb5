#pragma once

// Which of a hand-in's files is the program, and how it is started.

#include "classroom/grading/hand_ins.h"

namespace ludo {

struct EntryPoint {
  std::string name;  // Of its file, for people.
  std::string player;
  std::filesystem::path folder;      // Where it starts.
  std::filesystem::path own_folder;  // All of its project; empty for a file on its own.
};

/// The likeliest programs: none, one, or several that nothing tells apart. `program` is a player that names the file
/// to look for, or else empty.
std::vector<EntryPoint> find_entry_points(const HandIn& hand_in, const std::string& program);

/// For HandInSearch::marks_a_project.
bool marks_a_project(const std::string& file_name, const std::string& program);

}  // namespace ludo
