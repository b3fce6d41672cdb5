#include "tools/cli/debug_hints.h"

#include <fmt/format.h>

#include "bots/runner/command_words.h"
#include "bots/runner/program_player.h"
#include "tools/cli/printing.h"

namespace ludo {

std::string debug_command(const std::filesystem::path& replay, Seat seat, std::uint32_t step,
                          const std::string& program) {
  return fmt::format("ludostep debug {}{} --seat {} --step {}", shell_word(shown(replay)),
                     program.empty() ? "" : " " + shell_word(shown(program)), seat, step);
}

void tell_faults(const MatchState& state, const Players& players, const std::filesystem::path& replay) {
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    const auto* const program = dynamic_cast<const ProgramPlayer*>(players[seat].get());
    if (program == nullptr || !state.seat(seat).fault) continue;
    const std::uint32_t step = program->stats().last_step;
    const std::string& player = state.header().seats[seat].player.text();
    tell(replay.empty() ? i18n("seat %1 failed at step %2. To debug it, play again with --seed %3 --record FILE", seat,
                               step, state.header().setup.seed)
                        : i18n("seat %1 failed at step %2. To debug it: %3", seat, step,
                               debug_command(replay, seat, step, player)));
  }
}

}  // namespace ludo
