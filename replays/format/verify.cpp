#include "replays/format/verify.h"

#include <algorithm>

#include "core/rules/registry.h"
#include "platform/files.h"
#include "replays/face_down/draw.h"
#include "replays/face_down/proofs.h"
#include "replays/format/frames.h"
#include "replays/format/seals.h"

namespace ludo {
namespace {

struct FileStart {
  std::optional<Header> header;
  std::size_t size = 0;  // Of the preamble and the header's frame, as soon as that is known.
  Verdict verdict = Verdict::unfinished;
  Text reason;
};

FileStart failed_start(Verdict verdict, Text reason, std::size_t size = 0) {
  return {std::nullopt, size, verdict, std::move(reason)};
}

FileStart read_start(ByteView file) {
  if (file.empty()) return failed_start(Verdict::not_a_replay, i18n("the file is empty"));
  if (!kMagic.starts_with(file.substr(0, kMagic.size()))) {
    return failed_start(Verdict::not_a_replay, i18n("the file is not a Ludostep replay"));
  }
  const Text cut = i18n("the file is cut short inside its header");
  if (file.size() < kPreambleBytes) return failed_start(Verdict::unfinished, cut);
  const int version =
      static_cast<std::uint8_t>(file[kMagic.size()]) | static_cast<std::uint8_t>(file[kMagic.size() + 1]) << 8;
  if (version > kFormatVersion) {
    return failed_start(Verdict::too_new,
                        i18n("the file has format version %1, and this program reads up to version %2: "
                             "update Ludostep",
                             version, kFormatVersion));
  }
  const Frame frame = read_frame(file.substr(kPreambleBytes));
  if (frame.status == Frame::Status::damaged || version == 0) {
    return failed_start(Verdict::damaged, i18n("the header fails its checksum"));
  }
  if (frame.status == Frame::Status::cut) return failed_start(Verdict::unfinished, cut, kPreambleBytes + frame.size);
  Result<Header> header = decode_header(frame.payload, version);
  if (!header) return failed_start(Verdict::damaged, i18n("the header is wrong: %1", header.error().text()));
  return {std::move(*header), kPreambleBytes + frame.size};
}

class Verifier {
 public:
  Verifier(ByteView file, MatchState state, std::size_t header_end, bool checks_proofs)
      : file_(file), checks_proofs_(checks_proofs), result_{.state = std::move(state), .sound_bytes = header_end} {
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
      // What the rules of the log refuse is a divergence, as in a face-up match.
      if (checks_proofs_ && state.check(entry)) {
        if (const Result<void> proven = check_proof(state, entry); !proven) {
          return conclude(Verdict::forged, i18n("after step %1: %2", step, proven.error().text()));
        }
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
  bool checks_proofs_;
  Verification result_;
  std::vector<Mark> marks_;
  std::vector<std::optional<Seal>> last_seals_;
};

}  // namespace

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array kNames{"valid", "unfinished", "damaged", "diverged", "forged", "too-new", "not-a-replay"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Verification verify_replay(ByteView file, const EntryVisitor& visitor, std::span<const Identity> readers) {
  FileStart begun = read_start(file);
  if (!begun.header) return {begun.verdict, begun.reason};
  if (const auto rules = find_rules(begun.header->setup); !rules) return {Verdict::too_new, rules.error().text()};
  Result<MatchState> state = MatchState::open(std::move(*begun.header));
  if (!state) return {Verdict::damaged, i18n("the header is wrong: %1", state.error().text())};
  const Header& header = state->header();
  if (const Result<void> drawn = check_draw(header, state->match().deck().size()); !drawn) {
    return {Verdict::forged, i18n("the header is wrong: %1", drawn.error().text())};
  }
  if (!state->deal()) return Verifier(file, *state, begun.size, header.is_face_down()).run(visitor);

  Bytes known;
  for (const Identity& reader : readers) {
    const std::optional<MachineId> machine = header.machine_with(reader.key());
    if (!machine || header.seats_of(*machine).empty()) continue;
    known = own_cards(header, state->match(), reader);
    break;
  }
  Verification result = Verifier(file, *state, begun.size, true).run({});
  result.state->learn(known);
  if (visitor) {
    // Cards come to light as the log goes on, and the visitor is to see them from the start.
    state->learn(result.state->dealt_cards());
    Verifier(file.substr(0, result.sound_bytes), *state, begun.size, false).run(visitor);
  }
  return result;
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
    FileStart begun = read_start(*start);
    if (begun.header) return std::move(*begun.header);
    if (begun.size <= wanted) return Error(begun.reason);
    wanted = begun.size;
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
      if (same_word(item->path().extension().string(), ".replay") && !item->is_directory(ignored))
        files.push_back(item->path());
    }
    if (error) return Error("cannot read the folder %1: %2", path, error.message());
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

}  // namespace ludo
