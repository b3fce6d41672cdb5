#pragma once

#include "bots/runner/bot_limits.h"
#include "classroom/grading/hand_ins.h"
#include "core/rules/game.h"

namespace ludo {

/// The program of a hand-in, ready to be seated; or else why there is none.
struct ChosenProgram {
  struct Refusal {
    std::string file;
    Text reason;
    bool undecided = false;  // The teacher may be able to mend it.
  };

  PlayerSpec player;
  BotLimits limits;
  std::optional<Refusal> refusal;
};

/// `program` is as for find_entry_points(). With a roster, a hand-in that is nobody's is refused too.
ChosenProgram choose_program(const HandIn& hand_in, const Roster* roster, const Game& game, const std::string& program,
                             BotLimits limits);

}  // namespace ludo
