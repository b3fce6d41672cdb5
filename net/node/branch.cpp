#include "net/node/node.h"
#include "replays/analysis/visibility.h"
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
  Inheritance inheritance{{match_id(header), plain_line(replay.filename().string(), kPlayerBytesMax), step}};
  inheritance.deal = header.is_face_down() ? parent.verification.state->dealt_cards() : header.deal;
  Result<MatchState> branch = MatchState::open({.setup = header.setup,
                                                .machines = header.machines,
                                                .seats = header.seats,
                                                .parent = inheritance.parent,
                                                .deal = inheritance.deal});
  LUDO_TRY(branch);
  for (Entry& entry : parent.entries) {
    Step* const taken = std::get_if<Step>(&entry);
    if (taken == nullptr || inheritance.steps.size() == step) continue;
    for (SeatOrder& order : taken->orders) order.origin = Origin::inherited;
    // Of a proof, only the dice are kept. The hash is now that of the true cards.
    taken->proof.orders.clear();
    for (Opening& opening : taken->proof.openings) opening.orders.clear();
    LUDO_TRY(branch->play(taken->orders, taken->proof));
    taken->hash = branch->match().hash();
    inheritance.steps.push_back(std::move(*taken));
  }
  return HostPlan{.setup = header.setup,
                  .seed_chosen = true,
                  .seats = std::vector<SeatPlan>(header.seats.size()),
                  .inheritance = std::move(inheritance)};
}

}  // namespace ludo
