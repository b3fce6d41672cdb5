#pragma once

#include <array>

#include "core/log/player_spec.h"
#include "core/rules/game.h"

namespace ludo {

/// Of the replays that this program starts. It reads and carries on every earlier one.
inline constexpr int kFormatVersion = 2;

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using Digest = std::array<std::uint8_t, 32>;  // Or any other 32 bytes of cryptography, such as a masked card.
using Salt = std::array<std::uint8_t, 16>;

/// A place in Header::machines. The host is 0.
using MachineId = std::uint8_t;
using MachineSet = SmallSet;

inline constexpr int kMachinesMax = kSeatsMax + 1;  // One for each seat, and a seatless host.
inline constexpr std::size_t kNameBytesMax = 64;
inline constexpr std::size_t kPlayerBytesMax = 256;
inline constexpr std::size_t kLabelsMax = 32;

/// A voting machine: one with a seat, or a seatless host.
struct Machine {
  std::string name;
  PublicKey key{};

  bool operator==(const Machine&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(key));
  }
};

struct SeatInfo {
  std::string name;
  PlayerSpec player;              // A claim, never something to run.
  std::uint16_t bot_version = 0;  // For a built-in bot.
  MachineId machine = 0;

  bool operator==(const SeatInfo&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(player), CEREAL_NVP(bot_version), CEREAL_NVP(machine));
  }
};

/// The match that a branch was taken from. The branch's log opens with that many inherited steps.
struct Parent {
  Hash match;
  std::string file_name;
  std::uint32_t steps = 0;

  bool operator==(const Parent&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(match), CEREAL_NVP(file_name), CEREAL_NVP(steps));
  }
};

/// One machine's part in the draw, in the order in which it is given.
struct DrawShare {
  Salt nonce{};         // With the machine's own key, it gives all its secrets.
  Digest commitment{};  // To `seed_share`.
  Digest escrow_key{};  // The public key of its deck secret.
  Salt seed_share{};
  Digest escrowed_secret{};  // The deck secret, which all the other machines together can recover.
  Digest shuffled{};         // Of the deck, after it had masked and shuffled it.
  Digest unmasked{};         // Of the deck, after it had taken its mask off the others' cards.
  Signature signature{};     // Over the whole header.

  bool operator==(const DrawShare&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(nonce, commitment, escrow_key, seed_share, escrowed_secret, shuffled, unmasked, signature);
  }
};

/// How the machines of a face-down match drew the seed and dealt the cards together.
struct Draw {
  std::vector<DrawShare> parties;  // One for each machine.
  std::vector<Digest> deck;        // Each card bears the mask of its holder alone.

  bool operator==(const Draw&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(parties, deck);
  }
};

struct Header {
  MatchSetup setup;
  bool seed_chosen = false;  // By a person, rather than by the product.
  std::int64_t date = 0;     // Seconds since 1970, UTC.
  std::uint32_t nonce = 0;   // Tells apart matches that are alike in all else.
  std::vector<Machine> machines;
  std::vector<SeatInfo> seats;
  std::uint16_t stand_in_after_s = 0;
  bool has_password = false;
  std::optional<Parent> parent;
  std::vector<Option> labels;   // Facts for tools, such as the event that the match belongs to. The rules ignore them.
  std::optional<Draw> draw;     // Only in a face-down match.
  Bytes deal;                   // In a branch of a face-down match: the order of the deck.
  int format = kFormatVersion;  // Stored in the file's preamble.

  bool operator==(const Header&) const = default;

  bool is_face_down() const { return draw.has_value(); }
  std::vector<std::string> seat_names() const;
  SeatSet seats_of(MachineId machine) const;
  std::optional<MachineId> machine_with(const PublicKey& key) const;
  std::vector<std::string> names_of(MachineSet set) const;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(setup), CEREAL_NVP(seed_chosen), CEREAL_NVP(date), CEREAL_NVP(nonce), CEREAL_NVP(machines),
       CEREAL_NVP(seats), CEREAL_NVP(stand_in_after_s), CEREAL_NVP(has_password), CEREAL_NVP(parent),
       CEREAL_NVP(labels));
    if (format >= 2) ar(CEREAL_NVP(draw), CEREAL_NVP(deal));
  }
};

/// One plain line, not blank, within kNameBytesMax.
Result<void> check_name(std::string_view name);

/// `name`, or "name 2", "name 3"... if it is taken.
std::string unused_name(const std::string& name, std::span<const std::string> taken);

/// Everything but the set-up, which is for the rules to check.
Result<void> check_header(const Header& header);

}  // namespace ludo
