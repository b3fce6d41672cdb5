#include "replays/format/take_back.h"

#include "replays/format/verify.h"

namespace ludo {

Result<Recording> take_back(ByteView file, Seat seat, std::uint32_t steps) {
  std::vector<Entry> kept;
  bool cuts_a_seat_change = false;
  const Verification whole = verify_replay(file, [&](const MatchState& before, const Entry& entry) {
    const auto* const change = std::get_if<SeatChange>(&entry);
    const bool is_cut = before.match().step() + (std::holds_alternative<Step>(entry) ? 1 : 0) > steps;
    if (!is_cut || std::holds_alternative<Chat>(entry) || (change != nullptr && change->is_note())) {
      kept.push_back(entry);
    } else if (change != nullptr) {
      cuts_a_seat_change = true;
    }
  });
  if (whole.verdict != Verdict::unfinished || !whole.state || whole.state->match().is_over()) {
    return Error("a move can be taken back only while the game goes on");
  }
  const Header& header = whole.state->header();
  if (header.machines.size() > 1) return Error("a move cannot be taken back in a match of several computers");
  if (header.format < 2) return Error("a game that was begun with Ludostep 1.0 cannot take a move back");
  if (steps >= whole.state->match().step() || (header.parent && steps < header.parent->steps)) {
    return Error("there is no move to take back");
  }
  if (cuts_a_seat_change) return Error("a resignation or a program's failure cannot be taken back");

  kept.emplace_back(SeatChange{.seat = seat, .kind = SeatChange::Kind::took_back});
  Result<MatchState> state = MatchState::open(header);
  LUDO_TRY(state);
  Recording recording(header);
  for (const Entry& entry : kept) {
    LUDO_TRY(state->apply(entry));
    recording.append(entry);
  }
  return recording;
}

}  // namespace ludo
