#pragma once

#include "core/log/header.h"

namespace ludo {

/// Someone who wants a seat, before the match has a header.
struct SeatRequest {
  std::string name;
  PlayerSpec player;

  bool operator==(const SeatRequest&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(player));
  }
};

/// The built-in bot that a player such as "bot:best" names; nothing for any other kind of player.
Result<std::optional<BotId>> built_in_bot(const Game& game, const PlayerSpec& player, std::uint16_t version = 0);

/// The header's record of a request, with a name that is not among `earlier`.
SeatInfo seat_info(const Game& game, const SeatRequest& request, MachineId machine, std::span<const SeatInfo> earlier);

}  // namespace ludo
