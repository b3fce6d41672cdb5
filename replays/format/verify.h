#pragma once

#include <filesystem>
#include <functional>

#include "core/log/match_state.h"
#include "replays/format/keys.h"

namespace ludo {

enum class Verdict : std::uint8_t { valid, unfinished, damaged, diverged, forged, too_new, not_a_replay };

/// As scripts read it: "valid", "too-new", "not-a-replay".
std::string_view verdict_name(Verdict verdict);

struct Verification {
  Verdict verdict = Verdict::not_a_replay;
  Text reason;  // Unless valid. It may name seats: see reason_text().
  /// The match after the last sound entry; nothing if not even the header could be used.
  std::optional<MatchState> state;
  /// The length of the sound part.
  std::size_t sound_bytes = 0;
  /// For each machine, the step that its last seal covers, if that seal holds.
  std::vector<std::optional<std::uint32_t>> sealed_steps;

  std::string reason_text() const { return state ? reason.str(state->header().seat_names()) : reason.str(); }
};

/// Sees each decoded entry with the match state as it is before it. The last entry seen may then be refused.
using EntryVisitor = std::function<void(const MatchState& before, const Entry& entry)>;

/// Plays a file again from its orders, trusting nothing that it claims. In an unfinished face-down match, the
/// hidden cards are made up, but for those of the first of `readers` that has a seat.
Verification verify_replay(ByteView file, const EntryVisitor& visitor = {}, std::span<const Identity> readers = {});
/// A file that cannot be read, or is too large, is not a replay.
Verification verify_file(const std::filesystem::path& path, const EntryVisitor& visitor = {});

/// A file's sound entries, with the verdict on the whole.
struct Replay {
  Verification verification;
  std::vector<Entry> entries;

  /// Only if verification.match state is set.
  const Header& header() const { return verification.state->header(); }
};

Replay load_replay(const std::filesystem::path& path);

/// Reads no more of the file than its header: for listings.
Result<Header> read_header(const std::filesystem::path& path);

/// The files named, and every *.replay under the folders named, each folder's sorted by path.
Result<std::vector<std::filesystem::path>> find_replays(std::span<const std::string> paths);

}  // namespace ludo
