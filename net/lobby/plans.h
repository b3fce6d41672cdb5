#pragma once

// What a machine sets out to do, and what it shows of a lobby.

#include "core/log/entry.h"
#include "core/log/seat_request.h"
#include "net/transport/address.h"

namespace ludo {

struct SeatPlan {
  std::optional<SeatRequest> here;    // Nothing: the seat is open to the LAN.
  std::optional<PublicKey> kept_for;  // An open seat goes first to this key, as in a rematch.
};

/// The steps that a branch takes over from another match.
struct Inheritance {
  Parent parent;
  std::vector<Step> steps;
  Bytes deal;  // If that match dealt its cards face down.
};

struct HostPlan {
  MatchSetup setup;
  bool seed_chosen = false;
  std::vector<SeatPlan> seats;
  bool start_when_ready = true;  // Otherwise the host says when.
  int stand_in_after_s = 60;
  std::optional<Inheritance> inheritance;
  std::vector<Option> labels;
};

struct JoinPlan {
  Address address;
  /// None: a spectator. A key that already holds seats in a running match gets them back, and these play them.
  std::vector<SeatRequest> seats;
  bool ready = true;
  bool patient = false;  // Keep asking until a lobby answers, as when waiting for a rematch.
};

struct LobbySeat {
  std::optional<SeatRequest> occupant;  // Nothing: still open.
  PublicKey key{};
  bool ready = false;

  bool operator==(const LobbySeat&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(occupant), CEREAL_NVP(key), CEREAL_NVP(ready));
  }
};

struct ChatLine {
  std::string name;
  std::string text;

  bool operator==(const ChatLine&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(text));
  }
};

struct Lobby {
  /// What someone has chosen in place of the draw.
  enum class Chosen : std::uint8_t { nothing, seed, deal, branch, count };

  MatchSetup setup;  // Without its seed and secret options.
  Machine host;
  Chosen chosen = Chosen::seed;
  std::vector<LobbySeat> seats;
  std::vector<std::string> spectators;
  std::vector<ChatLine> chat;  // The latest lines.

  /// It will be, if a second machine plays.
  bool face_down() const { return chosen == Chosen::nothing; }
  /// "Face down", or "Face up" and why. Empty if the host plays every seat, and so has nobody to hide anything from.
  Text secrecy_line() const;
  std::size_t open_seats() const;
  /// Every seat is taken and ready.
  bool can_start() const;
  bool operator==(const Lobby&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(setup), CEREAL_NVP(host), CEREAL_NVP(chosen), CEREAL_NVP(seats), CEREAL_NVP(spectators),
       CEREAL_NVP(chat));
  }
};

}  // namespace ludo
