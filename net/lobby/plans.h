#pragma once

// What a machine sets out to do, and what it shows of a lobby.

#include "core/log/seat_request.h"
#include "net/lobby/table.h"
#include "net/transport/address.h"

namespace ludo {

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

/// A guest that would host the table, if the host and those before it had gone.
struct Successor {
  Machine machine;
  Address address;

  bool operator==(const Successor&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(machine), CEREAL_NVP(address));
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
  Table table;
  std::vector<Successor> successors;
  std::uint32_t changes = 0;  // How often the host has changed the match. A guest is ready for one of these only.
  bool host_ready = false;    // The match starts as soon as it can.
  bool hints = true;
  bool has_password = false;
  std::uint16_t stand_in_after_s = 0;

  /// It will be, if a second machine plays.
  bool face_down() const { return chosen == Chosen::nothing; }
  /// "Face down", or "Face up" and why. Empty if the host plays every seat, and so has nobody to hide anything from.
  Text secrecy_line() const;
  std::size_t open_seats() const;
  SeatSet seats_of(const PublicKey& key) const;
  void free_seats_of(const PublicKey& key);
  /// Every seat is taken and ready.
  bool can_start() const;
  bool operator==(const Lobby&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(setup), CEREAL_NVP(host), CEREAL_NVP(chosen), CEREAL_NVP(seats), CEREAL_NVP(spectators),
       CEREAL_NVP(table), CEREAL_NVP(successors), CEREAL_NVP(changes), CEREAL_NVP(host_ready), CEREAL_NVP(hints),
       CEREAL_NVP(has_password), CEREAL_NVP(stand_in_after_s));
  }
};

/// As a lobby shows it.
MatchSetup without_secrets(MatchSetup setup);
/// The same player, unless it is a built-in bot that this game lacks: bot:best then takes its place.
PlayerSpec player_for(const Game& game, const PlayerSpec& player);

struct SeatPlan {
  std::optional<SeatRequest> here;  // Nothing: the seat is open to the LAN.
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
  bool hints = true;
  Series series;
  std::optional<Lobby> carried;  // At a table that goes on: its successors are expected back, in their seats.
};

/// All that can be known to be wrong before anyone is kept waiting.
Result<void> check_host_plan(const HostPlan& plan);

struct JoinPlan {
  Address address;
  /// None: a spectator. A key that already holds seats in a running match gets them back, and these play them.
  std::vector<SeatRequest> seats;
  bool ready = true;             // For whatever the host chooses.
  std::optional<Lobby> carried;  // At a table that goes on: the lobby that its host is about to open.
};

}  // namespace ludo
