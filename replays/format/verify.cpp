#include "replays/format/verify.h"

#include <algorithm>

#include "core/rules/registry.h"
#include "platform/files.h"
#include "replays/format/frames.h"
#include "replays/format/seals.h"

namespace ludo {
namespace {

struct Opening {
  std::optional<Header> header;
  std::size_t size = 0;  // Of the preamble and the header's frame, as soon as that is known.
  Verdict verdict = Verdict::unfinished;
  Text reason;
};

Opening failed_opening(Verdict verdict, Text reason, std::size_t size = 0) {
  return {std::nullopt, size, verdict, std::move(reason)};
}

Opening read_opening(ByteView file) {
  if (file.empty()) return failed_opening(Verdict::not_a_replay, i18n("the file is empty"));
  if (!kMagic.starts_with(file.substr(0, kMagic.size()))) {
    return failed_opening(Verdict::not_a_replay, i18n("the file is not a Ludostep replay"));
  }
  const Text cut = i18n("the file is cut short inside its header");
  if (file.size() < kPreambleBytes) return failed_opening(Verdict::unfinished, cut);
  const int version =
      static_cast<std::uint8_t>(file[kMagic.size()]) | static_cast<std::uint8_t>(file[kMagic.size() + 1]) << 8;
  if (version > kFormatVersion) {
    return failed_opening(Verdict::too_new,
                          i18n("the file has format version %1, and this program reads up to version %2: "
                               "update Ludostep",
                               version, kFormatVersion));
  }
  const Frame frame = read_frame(file.substr(kPreambleBytes));
  if (frame.status == Frame::Status::damaged || version == 0) {
    return failed_opening(Verdict::damaged, i18n("the header fails its checksum"));
  }
  if (frame.status == Frame::Status::cut) return failed_opening(Verdict::unfinished, cut, kPreambleBytes + frame.size);
  Result<Header> header = decode_header(frame.payload, version);
  if (!header) return failed_opening(Verdict::damaged, i18n("the header is wrong: %1", header.error().text()));
  return {std::move(*header), kPreambleBytes + frame.size};
}

class Verifier {
 public:
  Verifier(ByteView file, MatchState state, std::size_t header_end)
      : file_(file), result_{.state = std::move(state), .sound_bytes = header_end} {
    last_seals_.resize(result_.state->header().machines.size());
  }

  Verification run(const EntryVisitor& visitor) && {
    read_entries(visitor);
    check_seals();
    return std::move(result_);
  }

 private:
  struct Mark {
    std::uint32_t end;  // Of the entry's frame.
    std::uint32_t step;
  };

  void conclude(Verdict verdict, Text reason) {
    result_.verdict = verdict;
    result_.reason = std::move(reason);
  }

  void read_entries(const EntryVisitor& visitor) {
    MatchState& state = *result_.state;
    Entry entry;
    for (std::size_t& offset = result_.sound_bytes; offset < file_.size();) {
      const std::uint32_t step = state.match().step();
      if (state.ended()) return conclude(Verdict::damaged, i18n("there are bytes after the end entry"));
      const Frame frame = read_frame(file_.substr(offset));
      if (frame.status == Frame::Status::cut) {
        return conclude(Verdict::unfinished, i18n("the file is cut short after step %1", step));
      }
      if (frame.status == Frame::Status::damaged) {
        return conclude(Verdict::damaged, i18n("after step %1, the frame at byte %2 fails its checksum", step, offset));
      }
      if (const Result<void> decoded = decode_entry(frame.payload, entry); !decoded) {
        return conclude(Verdict::damaged,
                        i18n("after step %1, the frame at byte %2: %3", step, offset, decoded.error().text()));
      }
      if (visitor) visitor(state, entry);
      if (const Result<void> applied = state.apply(entry); !applied) return refused(entry, step, applied.error());
      offset += frame.size;
      marks_.push_back({static_cast<std::uint32_t>(offset), state.match().step()});
      if (const Seal* const seal = std::get_if<Seal>(&entry)) last_seals_[seal->machine] = *seal;
    }
    if (state.ended()) return conclude(Verdict::valid, {});
    conclude(Verdict::unfinished, i18n("the match stops after step %1, without its end", state.match().step()));
  }

  void refused(const Entry& entry, std::uint32_t step, const Error& error) {
    const bool about_seals =
        std::holds_alternative<Seal>(entry) || (std::holds_alternative<End>(entry) && result_.state->match().is_over());
    conclude(about_seals ? Verdict::forged : Verdict::diverged, std::holds_alternative<Step>(entry)
                                                                    ? i18n("step %1: %2", step + 1, error.text())
                                                                    : i18n("after step %1: %2", step, error.text()));
    // A step with another hash has been played, so the last sound position has to be played again.
    if (result_.state->match().step() != step)
      result_.state = verify_replay(file_.substr(0, result_.sound_bytes)).state;
  }

  void check_seals() {
    SealedText sealed_text;
    result_.sealed_steps.resize(last_seals_.size());
    for (const std::optional<Seal>& seal : last_seals_) {
      if (!seal) continue;
      const Machine& machine = result_.state->header().machines[seal->machine];
      const Mark mark = marks_[seal->entries - 1];
      if (signature_holds(seal->signature, sealed_text.of_prefix(file_.substr(0, mark.end)), machine.key)) {
        result_.sealed_steps[seal->machine] = mark.step;
      } else if (result_.verdict == Verdict::valid || result_.verdict == Verdict::unfinished) {
        conclude(Verdict::forged,
                 i18n("the seal of %1 over step %2 does not hold: the file was changed", machine.name, mark.step));
      }
    }
  }

  ByteView file_;
  Verification result_;
  std::vector<Mark> marks_;
  std::vector<std::optional<Seal>> last_seals_;
};

}  // namespace

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array kNames{"valid", "unfinished", "damaged", "diverged", "forged", "too-new", "not-a-replay"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Verification verify_replay(ByteView file, const EntryVisitor& visitor) {
  Opening opening = read_opening(file);
  if (!opening.header) return {opening.verdict, opening.reason};
  if (const auto rules = find_rules(opening.header->setup); !rules) return {Verdict::too_new, rules.error().text()};
  Result<MatchState> state = MatchState::open(std::move(*opening.header));
  if (!state) return {Verdict::damaged, i18n("the header is wrong: %1", state.error().text())};
  return Verifier(file, std::move(*state), opening.size).run(visitor);
}

Verification verify_file(const std::filesystem::path& path, const EntryVisitor& visitor) {
  const Result<Bytes> file = read_file(path, kReplayBytesMax);
  return file ? verify_replay(*file, visitor) : Verification{Verdict::not_a_replay, file.error().text()};
}

Replay load_replay(const std::filesystem::path& path) {
  Replay replay;
  replay.verification =
      verify_file(path, [&](const MatchState&, const Entry& entry) { replay.entries.push_back(entry); });
  if (replay.verification.state) replay.entries.resize(replay.verification.state->entries());
  return replay;
}

Result<Header> read_header(const std::filesystem::path& path) {
  for (std::size_t wanted = 4096;;) {
    const Result<Bytes> start = read_file_start(path, wanted);
    LUDO_TRY(start);
    Opening opening = read_opening(*start);
    if (opening.header) return std::move(*opening.header);
    if (opening.size <= wanted) return Error(opening.reason);
    wanted = opening.size;
  }
}

Result<std::vector<std::filesystem::path>> find_replays(std::span<const std::string> paths) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!file_exists(path)) return Error("there is no file or folder %1", path);
    if (!fs::is_directory(path, error)) {
      files.emplace_back(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (fs::recursive_directory_iterator item(path, fs::directory_options::skip_permission_denied, error);
         !error && item != fs::end(item); item.increment(error)) {
      std::error_code ignored;
      if (same_word(item->path().extension().native(), ".replay") && !item->is_directory(ignored))
        files.push_back(item->path());
    }
    if (error) return Error("cannot read the folder %1: %2", path, error.message());
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

}  // namespace ludo
