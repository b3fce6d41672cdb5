#pragma once

#include "core/log/seat_request.h"

namespace ludo {

struct Decision {
  Bytes order;  // Legal, unless there is a fault.
  std::optional<Fault> fault;
  Text reason;         // Why the program failed. Other machines are told, so it quotes nothing from its log.
  std::string detail;  // What its log adds to the reason, for this machine alone.
  /// The referee could not run the program. That is nobody's fault, so the match cannot go on and has no result.
  std::optional<Error> trouble;

  Text full_reason() const { return detail.empty() ? reason : i18n("%1; its log ends with: %2", reason, detail); }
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
