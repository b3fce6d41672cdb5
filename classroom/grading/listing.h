#pragma once

// The names in a folder or an archive of hand-ins.

#include "classroom/grading/hand_ins.h"

namespace ludo {

/// A file in a folder or an archive.
struct ListedFile {
  explicit ListedFile(std::string file_name);

  std::string name;  // From the top of its listing.
  bool is_archive = false;
  std::size_t place = 0;      // Among an archive's files.
  std::string problem;        // Why it cannot be read.
  std::size_t owner = 0;      // Its hand-in.
  std::size_t own_start = 0;  // Where the name that its author gave it starts.
  bool uploaded = true;       // Rather than typed into Moodle.

  std::string own_name() const { return name.substr(own_start); }
};

struct FileListing {
  std::string path;
  std::string name;
  bool is_archive = false;
  std::vector<ListedFile> files;

  static std::string within(const std::string& top, std::string_view name);
};

/// What editors, package managers and version control leave in a project.
bool is_clutter(std::string_view path);

/// In the order of their names, and without clutter. `name` is what people call it.
Result<FileListing> list_files(const std::string& path, const std::string& name, const HandInSearch& search);

}  // namespace ludo
