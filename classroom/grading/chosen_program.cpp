#include "classroom/grading/chosen_program.h"

#include "bots/runner/players.h"
#include "bots/sandbox/sandbox.h"
#include "classroom/grading/entry_point.h"

namespace ludo {
namespace {

Text why_unmatched(const Submitter& submitter) {
  if (submitter.ambiguous)
    return i18n("%1 students on the roster are called %2", submitter.students.size(), submitter.name);
  if (submitter.source == Submitter::Source::gradescope) return i18n("the submitter's email is not on the roster");
  return i18n("no student or group on the roster is called %1", submitter.name);
}

Text why_no_program(const HandIn& hand_in, const std::string& program, std::span<const EntryPoint> entries) {
  if (entries.empty() && program.empty()) {
    return i18n("it holds no program (.py, .jar, .sh, #! script or executable); found: %1", hand_in.contents());
  }
  if (entries.empty()) return i18n("it does not hold what \"%1\" needs; found: %2", program, hand_in.contents());
  std::vector<std::string> names;
  for (const EntryPoint& entry : entries) names.push_back(entry.name);
  return i18n("it is not clear which program to run: %1", plain_line(join(names, ", "), 600));
}

}  // namespace

ChosenProgram choose_program(const HandIn& hand_in, const Roster* roster, const Game& game, const std::string& program,
                             BotLimits limits) {
  const auto refuse = [](const std::string& file, const Text& reason, bool undecided) {
    return ChosenProgram{.refusal = {{file, reason, undecided}}};
  };
  const std::vector<EntryPoint> entries = find_entry_points(hand_in, program);
  if (entries.empty() && !hand_in.unread.empty()) return refuse(hand_in.unread[0].name, hand_in.unread[0].reason, true);
  if (entries.empty()) return refuse(hand_in.name, why_no_program(hand_in, program, entries), false);
  if (roster != nullptr && !hand_in.submitter.is_known())
    return refuse(hand_in.name, why_unmatched(hand_in.submitter), true);
  if (entries.size() > 1) return refuse(hand_in.name, why_no_program(hand_in, program, entries), true);

  limits.folder = entries[0].folder;
  limits.own_folder = entries[0].own_folder;
  // A lack of the sandbox stops the whole run later. What only this program lacks must not.
  if (!limits.sandbox || check_sandbox()) {
    const Result<void> usable = check_player(game, entries[0].player, limits);
    if (!usable) return refuse(hand_in.name, usable.error().text(), true);
  }
  return {entries[0].player, std::move(limits)};
}

}  // namespace ludo
