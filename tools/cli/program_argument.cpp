#include "tools/cli/program_argument.h"

#include <fmt/format.h>

#include "bots/runner/command_words.h"
#include "bots/runner/program_player.h"
#include "bots/sandbox/sandbox.h"
#include "tools/cli/printing.h"

namespace ludo {
namespace {

/// A command says nothing of what will be handed in, so the project is the current folder, or its file's if that lies
/// elsewhere.
std::filesystem::path project_of(const PlayerSpec& player) {
  const std::filesystem::path here = std::filesystem::current_path();
  const Result<std::vector<std::string>> words = program_words(player);
  if (!words) return {};
  const std::filesystem::path file = (here / script_of(*words).value_or(words->front())).lexically_normal();
  const bool is_here = here.has_relative_path() && (lies_within(file, here) || is_system_file(file));
  const std::filesystem::path project = is_here ? here : file.parent_path();
  return project.has_relative_path() && file_exists(project) ? project : std::filesystem::path();
}

}  // namespace

Result<ProgramArgument> read_program_argument(const std::string& argument, const Game& game, const std::string& command,
                                              BotLimits limits) {
  const PlayerSpec player(argument);
  if (player.is_program() || player.is_bot()) {
    limits.folder.clear();
    if (player.is_program()) limits.own_folder = project_of(player);
    return ProgramArgument{player, std::move(limits)};
  }
  if (!file_exists(argument)) {
    return Error("\"%1\" is neither a file nor a player such as cmd:COMMAND or jar:FILE", plain_line(argument, 200));
  }
  const HandInSearch search{.kind = HandInSearch::Kind::programs, .submitter = Submitter{"student"}};
  const Result<HandIns> found = find_hand_ins({&argument, 1}, search);
  LUDO_TRY(found);
  const HandIn& hand_in = found->list.at(0);
  ChosenProgram chosen = choose_program(hand_in, nullptr, game, command, std::move(limits));
  if (chosen.refusal) return Error("%1: %2", shown(chosen.refusal->file), chosen.refusal->reason);
  ProgramArgument program{chosen.player, std::move(chosen.limits), true, {}, found->unpacked};
  for (const auto& [name, reason] : hand_in.unread)
    program.warnings.push_back(i18n("%1 is left out: %2", shown(name), reason));
  return program;
}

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
