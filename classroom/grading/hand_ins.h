#pragma once

#include "formats/common/zip.h"

namespace ludo {

/// A file or a folder that was handed in.
struct HandIn {
  std::string path;
  std::string name_in_zip;  // Such as `moodle.zip/Zoë/game.replay`, when `path` is only a copy.
  std::string problem;      // Why it cannot be read.
  bool plain_file = false;  // Its folder's listing says so, which spares asking the system about each of thousands.

  const std::string& name() const { return name_in_zip.empty() ? path : name_in_zip; }
};

/// Looks through folders and zips alike. What it unpacks lasts as long as it does.
class HandIns {
 public:
  explicit HandIns(ZipAllowance allowance = {}) : allowance_(allowance) {}
  HandIns(const HandIns&) = delete;
  ~HandIns();

  /// The files named, and every *.replay in the folders and zips named, by name. What cannot be opened is among them.
  Result<std::vector<HandIn>> replays(std::span<const std::string> paths);

  /// What a folder or a zip holds, by name and without hidden files; nothing for any other file.
  std::vector<HandIn> contents(const HandIn& container);

  static bool is_container(const HandIn& hand_in);

 private:
  std::string unpacked(const HandIn& zip, std::vector<HandIn>& problems);
  void add_replays(const HandIn& container, int zips_around, std::vector<HandIn>& found);

  ZipAllowance allowance_;
  ZipAllowance left_;
  std::filesystem::path scratch_;
  int zips_ = 0;
};

/// Moodle calls a student's folder `Full Name_1234_assignsubmission_file_`. Nothing if the path has no such part.
std::optional<std::string> moodle_name_in(std::string_view path);

bool has_extension(std::string_view path, std::string_view extension);

}  // namespace ludo
