#include "net/node/match_files.h"

#include <fmt/format.h>

#include "net/node/saved_table.h"
#include "replays/format/frames.h"
#include "replays/format/verify.h"
#include "replays/sidecars/desync_report.h"

namespace ludo {
namespace {

constexpr std::size_t kJournalBytesMax = std::size_t{1} << 20;

/// A journal is frames: the replay's path, then one for each change, of which the last whole one holds.
struct JournalFile {
  std::filesystem::path replay;
  std::optional<HardState> journal;
};

JournalFile read_journal(const std::filesystem::path& path) {
  const Result<Bytes> file = read_file(path, 4 * kJournalBytesMax);
  if (!file) return {};
  std::vector<ByteView> payloads;
  ByteView rest = *file;
  for (Frame frame = read_frame(rest); frame.status == Frame::Status::whole; frame = read_frame(rest)) {
    payloads.push_back(frame.payload);
    rest.remove_prefix(frame.size);
  }
  if (payloads.size() < 2) return {};
  Result<HardState> journal = decode_hard_state(payloads.back());
  return {payloads.front(), journal ? std::optional(std::move(*journal)) : std::nullopt};
}

bool is_start_of(const Replay& replay, const Header& header) {
  const Verdict verdict = replay.verification.verdict;
  return replay.verification.state && replay.header() == header &&
         (verdict == Verdict::unfinished || verdict == Verdict::valid);
}

}  // namespace

MatchFiles::MatchFiles(const Profile& profile, const KeyLease& key, std::filesystem::path wanted)
    : profile_(profile), key_(key.identity.key()), copy_(key.copy), replay_(std::move(wanted)) {}

void MatchFiles::keep_table(const Table& table) {
  if (table == Table()) return;
  series_goes_on_ = !table.series.to_come.empty() && header_->machine_with(key_);
  if (const Result<void> kept = save_table(profile_, *header_, key_, table); !kept)
    messages_.push_back(i18n("%1. If this machine restarts, it will forget the score.", kept.error().text()));
}

Result<void> MatchFiles::replace(ByteView recording) {
  if (!file_) return {};  // It has failed before, and save_as() writes the whole.
  file_.reset();          // Windows does not replace a file that is open.
  Result<void> replaced = replace_file(replay_, recording);
  if (replaced) written_ = recording.size();
  Result<OutputFile> reopened = OutputFile::reopen(replay_, written_);
  reopened ? void(file_ = std::move(*reopened)) : fail(reopened.error());
  return replaced;
}

Result<Saved> MatchFiles::open(const Header& header) {
  header_ = header;
  own_replay_ = profile_.replays_folder() / replay_file_name(header);
  if (copy_ > 0) own_replay_.replace_filename(fmt::format("{}-{}.replay", own_replay_.stem().string(), copy_ + 1));
  journal_path_ = journal_path(profile_, match_id(header), key_);
  const JournalFile journal = read_journal(journal_path_);
  Replay earlier = journal.replay.empty() ? Replay() : load_replay(journal.replay);
  if (!is_start_of(earlier, header)) earlier = {};
  if (replay_.empty()) replay_ = earlier.verification.state ? journal.replay : own_replay_;

  if (check_unused(replay_)) {
    Result<OutputFile> created = OutputFile::create(replay_);
    created ? void(file_ = std::move(*created)) : fail(created.error());
    return Saved{std::move(earlier.entries), journal.journal, load_table(profile_, header, key_)};
  }

  Replay existing = load_replay(replay_);
  const Result<Bytes> stub = read_file(replay_, kFrameBytesMax);
  const bool cut_in_header = !existing.verification.state && stub && Recording(header).bytes().starts_with(*stub);
  if (!is_start_of(existing, header) && !cut_in_header) return check_unused(replay_).error();
  written_ = existing.verification.sound_bytes;
  Result<OutputFile> reopened = OutputFile::reopen(replay_, written_);
  LUDO_TRY(reopened);
  file_ = std::move(*reopened);
  return Saved{std::move(existing.entries), journal.journal, load_table(profile_, header, key_)};
}

void MatchFiles::fail(const Error& error) {
  file_.reset();
  write_failed_ = true;
  messages_.push_back(
      i18n("The replay is not being saved: %1. The game goes on, and can still be saved elsewhere.", error.text()));
}

void MatchFiles::write_journal(ByteView journal) {
  Bytes frames;
  const bool afresh = !journal_ || journal_bytes_ > kJournalBytesMax;
  std::error_code ignored;
  if (afresh) append_frame(frames, std::filesystem::absolute(replay_, ignored).string());
  append_frame(frames, journal);
  journal_bytes_ = frames.size() + (afresh ? 0 : journal_bytes_);

  if (afresh) journal_.reset();  // Windows does not replace a file that is open.
  Result<void> written = afresh ? replace_file(journal_path_, frames, OutputFile::Access::owner_only, Sync::skip)
                                : journal_->append(frames);
  if (!written) journal_.reset();
  if (afresh && written) {
    if (Result<OutputFile> reopened = OutputFile::reopen(journal_path_, frames.size())) journal_ = std::move(*reopened);
  }
  if (!written && !std::exchange(journal_failed_, true)) {
    messages_.push_back(
        i18n("%1. If this machine restarts, it may not be able to take its seat back.", written.error().text()));
  }
}

void MatchFiles::write(ByteView recording, const Effects& effects) {
  if (file_ && written_ < recording.size()) {
    const Result<void> appended = file_->append(recording.substr(written_));
    appended ? void(written_ = recording.size()) : fail(appended.error());
  }
  // A machine alone has nobody to contradict.
  if (effects.journal && header_->machines.size() > 1) write_journal(*effects.journal);
  for (const DesyncNote& note : effects.reports) {
    const Result<void> saved = replace_file(desync_report_path(replay_, note.step), desync_report(*header_, note));
    if (!saved) messages_.push_back(saved.error().text());
  }
}

void MatchFiles::save_as(const std::filesystem::path& path, ByteView recording) {
  Result<OutputFile> created = OutputFile::create(path);
  const Result<void> written = created ? created->append(recording) : created.error();
  if (!written) return messages_.push_back(written.error().text());
  if (!closed_) file_ = std::move(*created);
  replay_ = path;
  written_ = recording.size();
  write_failed_ = false;
  journal_.reset();  // It names the replay.
  messages_.push_back(i18n("The replay is saved as %1.", path.string()));
}

void MatchFiles::close(ByteView recording, bool ended) {
  closed_ = true;
  if (file_) {
    Result<void> safe = file_->sync();
    if (safe) safe = file_->close();
    if (!safe) fail(safe.error());
  }
  file_.reset();
  journal_.reset();
  if (write_failed_ && publish_new_file(own_replay_, recording)) {
    messages_.push_back(i18n("A copy of the replay is saved as %1.", own_replay_.string()));
  }
  std::error_code ignored;
  if (ended) std::filesystem::remove(journal_path_, ignored);
  if (ended && !series_goes_on_) std::filesystem::remove(table_path(profile_, match_id(*header_), key_), ignored);
}

}  // namespace ludo
