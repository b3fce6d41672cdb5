#pragma once

#include "classroom/grading/listing.h"

namespace ludo {

/// Copies hand-ins' files into a temporary folder, within each hand-in's limits.
class Unpacker {
 public:
  using Shares = std::map<std::size_t, std::vector<const ListedFile*>>;  // By owner.
  using Copied = std::function<void(const ListedFile& file, HandInFile copy)>;
  using Refused = std::function<void(std::size_t owner, const std::string& name, const Text& reason)>;

  explicit Unpacker(const HandInSearch& search) : search_(search) {}

  /// Gives each hand-in a new folder for its share of the listing. An error is this machine's, such as a full disk.
  Result<void> copy(const FileListing& listing, const Shares& shares, const Copied& copied, const Refused& refused);
  /// Nothing until there is a copy.
  const std::optional<TemporaryFolder>& folder() const { return folder_; }

 private:
  struct Usage {
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    std::string loose_root;  // Its files that are in no archive go to one folder, though named by several paths.
  };

  /// Counts the file against its hand-in's limits.
  Result<void> allow(const ListedFile& file, std::uint64_t size);

  const HandInSearch& search_;
  std::optional<TemporaryFolder> folder_;
  std::map<std::size_t, Usage> usage_;  // By owner.
  int roots_ = 0;
};

}  // namespace ludo
