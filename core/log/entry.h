#pragma once

#include <variant>

#include "core/log/face_down.h"

namespace ludo {

inline constexpr std::size_t kChatBytesMax = 400;
inline constexpr std::size_t kReasonBytesMax = 400;
inline constexpr std::size_t kDesyncFieldsMax = 40;

// A `proof` is for face-down matches. It is no part of serialize(): encode_entry() puts it last, if it is not empty.

struct Step {
  std::vector<SeatOrder> orders;
  Hash hash;  // Of the state after it.
  std::uint32_t elapsed_ms = 0;
  StepProof proof;

  bool operator==(const Step&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(orders), CEREAL_NVP(hash), CEREAL_NVP(elapsed_ms));
  }
};

/// A machine leaves the voting set, or comes back to it and to its seats.
struct MembershipChange {
  enum class Kind : std::uint8_t {
    silent,
    left,
    set_aside,
    back,
    withheld,  // It is gone without opening its pledge.
    count
  };

  MachineId machine = 0;
  Kind kind = Kind::silent;
  std::vector<Endorsement> proof;  // From the machine itself, or from a majority.

  bool operator==(const MembershipChange&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(machine), CEREAL_NVP(kind));
  }
};

struct SeatChange {
  enum class Kind : std::uint8_t {
    stand_in,  // bot:best plays until the seat's machine is back.
    resigned,  // The player has given up where the rules have no order for it: bot:best plays to the end.
    fault,     // The seat's program failed.
    hint,      // The player asked what bot:best would do.
    // These two are for a match of one machine, from format 2.
    took_back,  // The steps that came next were taken back, and are no longer in the log.
    paused,     // The player stopped the clock.
    count
  };

  /// It tells of help that the player had, and changes nothing.
  bool is_note() const { return kind >= Kind::hint; }

  MachineId by = 0;
  Seat seat = 0;
  Kind kind = Kind::stand_in;
  Fault fault = Fault::crashed;
  std::string reason;  // A packed Text. Format 1 has literal ones alone.
  std::vector<Endorsement> proof;

  bool operator==(const SeatChange&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(by), CEREAL_NVP(seat), CEREAL_NVP(kind), CEREAL_NVP(fault), CEREAL_NVP(reason));
  }
};

/// The entry that says why a seat's program failed.
SeatChange fault_entry(const Header& header, Seat seat, Fault fault, const Text& reason);

struct Chat {
  MachineId by = 0;
  std::string spectator;  // Set when the machine passes on a spectator's words.
  std::string text;
  std::vector<Endorsement> proof;

  bool operator==(const Chat&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(by), CEREAL_NVP(spectator), CEREAL_NVP(text));
  }
};

/// What one machine first computed for a disputed step.
struct MachineHash {
  MachineId machine = 0;
  Hash hash;
  std::string build;

  bool operator==(const MachineHash&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(machine), CEREAL_NVP(hash), CEREAL_NVP(build));
  }
};

/// The whole report of a desync. It is in the log, so that every machine saves the same one.
struct DesyncNote {
  std::uint32_t step = 0;
  std::vector<std::string> orders;  // The step's orders, in words.
  MachineSet minority;
  MachineSet repaired;  // Those of the minority that agreed once they had replayed the log.
  std::vector<MachineHash> hashes;
  std::vector<FieldDifference> fields;  // A value for each machine.
  std::uint32_t fields_left_out = 0;

  bool operator==(const DesyncNote&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(step), CEREAL_NVP(orders), CEREAL_NVP(minority), CEREAL_NVP(repaired), CEREAL_NVP(hashes),
       CEREAL_NVP(fields), CEREAL_NVP(fields_left_out));
  }
};

/// A machine's signature over the file up to the end of its first `entries` entries.
struct Seal {
  MachineId machine = 0;
  std::uint32_t entries = 0;
  Signature signature{};

  bool operator==(const Seal&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(machine), CEREAL_NVP(entries), CEREAL_NVP(signature));
  }
};

/// These machines carry on without a majority: from here it is another match.
struct Fork {
  MachineSet kept;

  bool operator==(const Fork&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(kept));
  }
};

struct End {
  bool operator==(const End&) const = default;

  template <class Archive>
  void serialize(Archive& /*ar*/) {}
};

/// The place in this list is the entry's tag in the file, so new kinds go at the end.
using Entry =
    std::variant<Step, MembershipChange, SeatChange, Chat, DesyncNote, Seal, Fork, End, Lock, Disclosure, Exposure>;

/// Calls whichever of the functions takes the variant's alternative.
template <class Variant, class... Functions>
decltype(auto) visit_with(Variant&& variant, Functions... functions) {
  struct Overloads : Functions... {
    using Functions::operator()...;
  };
  return std::visit(Overloads{functions...}, std::forward<Variant>(variant));
}

/// As scripts read it: "player", "timed-out", "stand-in", "idle", "inherited", "substitute" or "forfeit".
std::string_view origin_name(Origin origin);

Result<void> check_chat(std::string_view text);

/// An entry in words, for a move list. Empty for steps, which the rules describe, and for seals and the end.
Text describe_entry(const Header& header, const Entry& entry);

/// For a chat line or a seat change, as its machine asked for it.
Entry without_proof(Entry request);

/// Plays a step, with the dice that its openings make.
Result<void> play_step(AnyMatch& match, std::span<const SeatOrder> orders, const StepProof& proof);

Bytes encode_entry(const Entry& entry);
/// Reuses the memory of `entry` when both are steps.
Result<void> decode_entry(ByteView bytes, Entry& entry);
Bytes encode_header(const Header& header);
Result<Header> decode_header(ByteView bytes, int format);

/// The same in all files of a match.
Hash match_id(const Header& header);

}  // namespace ludo
