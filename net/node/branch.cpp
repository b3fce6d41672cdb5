#include "net/node/node.h"
#include "replays/analysis/visibility.h"
#include "replays/format/branching.h"
#include "replays/format/verify.h"

namespace ludo {

Result<HostPlan> branch_plan(const std::filesystem::path& replay, std::uint32_t step) {
  Replay parent = load_replay(replay);
  if (!parent.verification.state) return Error("%1 cannot be resumed: %2", replay.string(), parent.verification.reason);
  const AnyMatch& match = parent.verification.state->match();
  if (step > match.step() || (step == match.step() && match.is_over())) {
    return Error("%1 can be played on from the steps 0 to %2", replay.string(),
                 match.step() - (match.is_over() ? 1 : 0));
  }
  if (parent.verification.state->keeps_secrets() || has_made_up_cards(*parent.verification.state)) {
    return Error("%1 is a face-down match that is not finished, so a branch would show its secrets", replay.string());
  }
  const Header& header = parent.header();
  Header start{.setup = header.setup, .machines = header.machines, .seats = header.seats};
  set_parent(start, *parent.verification.state, replay, step);
  Inheritance inheritance{.parent = *start.parent, .deal = start.deal};
  Result<MatchState> branch = MatchState::open(std::move(start));
  LUDO_TRY(branch);
  for (Entry& entry : parent.entries) {
    Step* const taken = std::get_if<Step>(&entry);
    if (taken == nullptr || inheritance.steps.size() == step) continue;
    Step& kept = inheritance.steps.emplace_back(inherited_step(std::move(*taken)));
    LUDO_TRY(branch->play(kept.orders, kept.proof));
    kept.hash = branch->match().hash();  // It is now that of the true cards.
  }
  return HostPlan{.setup = header.setup,
                  .seed_chosen = true,
                  .seats = std::vector<SeatPlan>(header.seats.size()),
                  .inheritance = std::move(inheritance)};
}

}  // namespace ludo
