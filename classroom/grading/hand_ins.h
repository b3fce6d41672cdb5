#pragma once

// The one place that works out who handed in what, from folders, archives and the downloads of a course's site.

#include "classroom/grading/submitter.h"
#include "platform/temporary_folder.h"

namespace ludo {

struct HandInFile {
  std::string path;
  std::string name_in_archive;  // Such as `moodle.zip/Zoë/game.replay`, when `path` is only a copy.
  std::size_t root_size = 0;    // So much of `path` is a folder with this hand-in alone in it; 0 for a file on its own.

  const std::string& name() const { return name_in_archive.empty() ? path : name_in_archive; }
};

/// What one student or group handed in at one time, with its archives unpacked.
struct HandIn {
  struct Unread {
    std::string name;
    Text reason;
  };

  std::string name;  // Its folder or file, for people.
  Submitter submitter;
  std::vector<HandInFile> files;   // Those that may matter, by name.
  std::vector<Unread> unread;      // Those that may matter, but are damaged or past a limit.
  std::vector<std::string> found;  // The first few names of all that it holds.
  std::size_t found_count = 0;

  /// "a.pdf, b.txt and 3 more", for a refusal.
  Text contents() const;
};

/// For each hand-in. They count only what is unpacked.
struct UnpackLimits {
  std::size_t files = 100'000;
  std::uint64_t bytes = std::uint64_t{1} << 30;
  std::uint64_t file_bytes = std::uint64_t{64} << 20;  // An archive may be larger.
};

struct HandInSearch {
  enum class Kind : std::uint8_t { replays, programs };

  Kind kind = Kind::replays;
  const Roster* roster = nullptr;
  /// Who handed in all of it, when that is known beforehand.
  std::optional<Submitter> submitter;
  /// Whether a folder that directly holds a file of this name is one student's project, rather than a class.
  std::function<bool(const std::string& file_name)> marks_a_project;
  std::string name_encoding = "CP850";  // Of the names in an archive that are not UTF-8.
  UnpackLimits limits;
  std::vector<std::filesystem::path> output_folders;  // The command's own, which may lie among the hand-ins.
};

struct HandIns {
  std::vector<HandIn> list;
  std::optional<TemporaryFolder> unpacked;  // The files' copies last as long as this does.
};

/// Each path is one hand-in, or a folder or an archive of them. One student's bad files end up in their `unread`; a
/// class's download that cannot be read whole is an error.
Result<HandIns> find_hand_ins(std::span<const std::string> paths, const HandInSearch& search);

}  // namespace ludo
