#include "tools/cli/program_argument.h"

#include "bots/runner/command_words.h"
#include "bots/runner/program.h"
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
  const std::filesystem::path file = full_path(script_of(*words).value_or(words->front()));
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

}  // namespace ludo
