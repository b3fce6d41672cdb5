#include "net/node/node.h"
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
  const Header& header = parent.header();
  Inheritance inheritance{{match_id(header), plain_line(replay.filename().string(), kPlayerBytesMax), step}};
  for (Entry& entry : parent.entries) {
    Step* const taken = std::get_if<Step>(&entry);
    if (taken == nullptr || inheritance.steps.size() == step) continue;
    for (SeatOrder& order : taken->orders) order.origin = Origin::inherited;
    inheritance.steps.push_back(std::move(*taken));
  }
  return HostPlan{.setup = header.setup,
                  .seed_chosen = true,
                  .seats = std::vector<SeatPlan>(header.seats.size()),
                  .inheritance = std::move(inheritance)};
}

}  // namespace ludo
