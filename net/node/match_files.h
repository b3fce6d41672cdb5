#pragma once

#include "net/consensus/replica.h"
#include "profiles/key_lease.h"

namespace ludo {

/// One machine's files for one match: the replay, desync reports beside it, and in the profile the journal and the
/// table. A failed write never stops the game; it leaves a message.
class MatchFiles {
 public:
  /// `wanted` may be empty, new, or an unfinished replay of the match that is opened later.
  MatchFiles(const Profile& profile, const KeyLease& key, std::filesystem::path wanted);

  Result<Saved> open(const Header& header);
  /// So that a match that is resumed still has its series, score and chat.
  void keep_table(const Table& table);
  /// Puts a shorter recording in the replay's place, in one move. After a failure the replay is as it was.
  Result<void> replace(ByteView recording);
  void write(ByteView recording, const Effects& effects);
  void save_as(const std::filesystem::path& path, ByteView recording);
  /// Makes sure of the replay, if need be with a copy in the profile. An ended match needs its journal no more.
  void close(ByteView recording, bool ended);

  const std::filesystem::path& replay() const { return replay_; }
  bool write_failed() const { return write_failed_; }
  std::vector<Text> take_messages() { return std::exchange(messages_, {}); }

 private:
  void fail(const Error& error);
  void write_journal(ByteView journal);

  Profile profile_;
  PublicKey key_;
  int copy_;
  std::filesystem::path replay_;
  std::filesystem::path own_replay_;  // The one in the profile.
  std::filesystem::path journal_path_;
  std::optional<Header> header_;
  std::optional<OutputFile> file_;
  std::size_t written_ = 0;
  bool write_failed_ = false;
  std::optional<OutputFile> journal_;
  std::size_t journal_bytes_ = 0;
  bool journal_failed_ = false;
  bool series_goes_on_ = false;
  bool closed_ = false;
  std::vector<Text> messages_;
};

}  // namespace ludo
