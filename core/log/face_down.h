#pragma once

// What the log of a face-down match holds besides that of a face-up one. docs/face-down.md has the protocol. The core
// applies these; replays/face_down/ checks their cryptography.

#include "core/log/header.h"

namespace ludo {

/// An order in the clear, which its machine has signed.
struct SignedOrder {
  std::uint32_t step = 0;  // The position that it answers.
  SeatOrder order;
  Bytes shown;  // The hidden cards that it lays face up.
  Signature signature{};

  bool operator==(const SignedOrder&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(step, order, shown, signature);
  }
};

/// Binds a machine to an Opening, of which it tells nothing.
struct Pledge {
  MachineId machine = 0;
  std::uint32_t step = 0;
  Digest commitment{};
  Signature signature{};

  bool operator==(const Pledge&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(machine, step, commitment, signature);
  }
};

/// A machine's share of a step's dice, and its orders if rivals give theirs at the same time.
struct Opening {
  MachineId machine = 0;
  Salt salt{};
  std::vector<SeatOrder> orders;

  bool operator==(const Opening&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(machine, salt, orders);
  }
};

/// Fixes the next step's orders and dice, before any machine can know them.
struct Lock {
  std::vector<SignedOrder> orders;  // Unless they are hidden in the pledges.
  std::vector<Pledge> pledges;      // One from each voting machine.

  bool operator==(const Lock&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(orders, pledges);
  }
};

/// Where a step's orders and dice come from: the openings of its lock or, without one, signed orders.
struct StepProof {
  std::vector<SignedOrder> orders;
  std::vector<Opening> openings;

  bool empty() const { return orders.empty() && openings.empty(); }

  bool operator==(const StepProof&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(orders, openings);
  }
};

/// A machine's signature under an entry.
struct Endorsement {
  MachineId by = 0;
  Signature signature{};

  bool operator==(const Endorsement&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(by, signature);
  }
};

/// A machine gives up a deck secret, or its part of another's.
struct Disclosure {
  enum class Kind : std::uint8_t {
    spent,       // Its own, as it holds no hidden card.
    secret,      // Its own, and all must follow: the game is over, or cannot go on face down.
    accusation,  // Its own, and all must follow: someone has played one of its cards.
    part,        // Its part of the secret of `owner`, which is away.
    count
  };

  MachineId by = 0;
  Kind kind = Kind::secret;
  MachineId owner = 0;
  Digest value{};
  Signature signature{};

  bool operator==(const Disclosure&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(by, kind, owner, value, signature);
  }
};

/// What follows from the disclosures so far.
struct Exposure {
  Bytes cards;                // For each place in the deck, its card or kUnknownCard.
  bool all_hands = false;     // From here on every hand is face up, and one that is still unknown is made up.
  bool deal_checked = false;  // Every secret is known, so the whole shuffle has been done again.
  MachineSet cheats;

  bool operator==(const Exposure&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cards, all_hands, deal_checked, cheats);
  }
};

inline constexpr char kUnknownCard = 127;

}  // namespace ludo
