#pragma once

#include "core/log/match_state.h"
#include "platform/files.h"
#include "replays/format/recording.h"

namespace ludo {

/// Writes the replay of a match that has one machine, entry by entry.
class SoloRecorder {
 public:
  /// Refuses to replace a file.
  static Result<SoloRecorder> create(const std::filesystem::path& path, const Header& header, const Identity& identity);

  /// After a failed write it carries on in memory, and finish() reports the failure.
  void add(const Entry& entry);
  /// Seals what the match state holds, adds the end entry if its game is over, and closes the file.
  Result<void> finish(MatchState& state);

  ByteView bytes() const { return recording_.bytes(); }

 private:
  SoloRecorder(OutputFile file, const Header& header, const Identity& identity);

  OutputFile file_;
  Identity identity_;
  Recording recording_;
  Result<void> written_;
};

}  // namespace ludo
