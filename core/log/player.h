#pragma once

#include "core/log/header.h"

namespace ludo {

/// Someone who wants a seat, before the match has a header.
struct Entrant {
  std::string name;
  std::string player;  // "human", "bot:best", "cmd:..." or "jar:...".

  bool operator==(const Entrant&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(player));
  }
};

/// The built-in bot that a player such as "bot:best" names; nothing for any other kind of player.
Result<std::optional<BotId>> built_in_bot(const Game& game, std::string_view player, std::uint16_t version = 0);

/// The header's record of an entrant, with a name that is not among `earlier`.
SeatHolder seat_holder(const Game& game, const Entrant& entrant, MachineId machine,
                       std::span<const SeatHolder> earlier);

struct Decision {
  Bytes order;  // Legal, unless there is a fault.
  std::optional<Fault> fault;
  std::string reason;  // The fault in words: one plain line of at most kReasonBytesMax bytes.
};

/// Chooses one seat's orders by itself. It may take its time, so a table calls it on a thread of its own. After a
/// fault it is not asked again.
class Player {
 public:
  virtual ~Player() = default;

  virtual Decision decide(const AnyMatch& match, Seat seat) = 0;
  /// Once, when the game is over.
  virtual void finish(const AnyMatch& /*match*/) {}
  /// From any thread: makes a decide() that is under way, and any later one, return soon.
  virtual void cancel() {}
};

class BuiltInPlayer final : public Player {
 public:
  explicit BuiltInPlayer(BotId bot) : bot_(bot) {}
  Decision decide(const AnyMatch& match, Seat seat) override { return {match.bot_order(bot_, seat)}; }

 private:
  BotId bot_;
};

}  // namespace ludo
