#include "replays/analysis/fair_play.h"

namespace ludo {

SeatSet forfeits_in(const Step& step) {
  SeatSet seats;
  for (const SeatOrder& order : step.orders) {
    if (order.origin == Origin::forfeit) seats.insert(order.seat);
  }
  return seats;
}

std::vector<Text> fair_play_report(const MatchState& state, SeatSet forfeits) {
  const Header& header = state.header();
  if (!header.is_face_down()) return {};
  std::vector<Text> report{i18n("Face down.")};
  if (state.deal()) {
    const std::optional<Exposure>& audit = state.deal()->audit();
    report.push_back(!audit                ? i18n("The deal has not been checked yet.")
                     : audit->deal_checked ? i18n("The deal was checked.")
                                           : i18n("The deal could not be checked, as a player was away."));
  }
  for (const MachineId machine : state.all_machines()) {
    const std::string& name = header.machines[machine].name;
    if (state.cheats().contains(machine)) report.push_back(i18n("%1 cheated, and loses.", name));
    if (const std::uint32_t steps = state.machine(machine).withheld; steps > 0) {
      report.push_back(i18n("Steps that %1 locked in and did not open: %2.", name, steps));
    }
  }
  for (const Seat seat : forfeits) {
    report.push_back(i18n("%1 forfeited an order that was not allowed.", header.seats[seat].name));
  }
  return report;
}

}  // namespace ludo
