#include "bots/runner/local_match.h"

#include <algorithm>
#include <chrono>

namespace ludo {
namespace {

Result<void> fill_order(SeatOrder& given, Player& player, MatchState& state, SoloRecorder* recorder) {
  const Seat seat = given.seat;
  if (!state.seat(seat).fault) {
    Decision decision = player.decide(state.match(), seat);
    if (decision.trouble) return *decision.trouble;
    if (!decision.fault) {
      given.order = std::move(decision.order);
      return {};
    }
    const SeatChange change = fault_entry(state.header(), seat, *decision.fault, decision.full_reason());
    LUDO_TRY(state.apply(change));
    if (recorder != nullptr) recorder->add(change);
  }
  given.order = state.match().fault_order(seat, *state.seat(seat).fault);
  return {};
}

}  // namespace

Header local_header(const ResolvedSetup& resolved, bool seed_chosen, std::span<const SeatRequest> seats,
                    Machine machine) {
  Header header = new_header(resolved.setup, seed_chosen);
  header.machines.push_back(std::move(machine));
  for (const SeatRequest& request : seats) header.seats.push_back(seat_info(*resolved.game, request, 0, header.seats));
  return header;
}

Result<void> play_local_match(MatchState& state, std::span<const std::unique_ptr<Player>> players,
                              SoloRecorder* recorder) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_step = Clock::now();
  const auto runs_program = [](const SeatInfo& seat) { return seat.player.is_program(); };
  // A program's log tells which parts of its orders the rules skipped.
  if (std::ranges::any_of(state.header().seats, runs_program)) state.keep_events(true);
  Step step;
  for (SeatSet to_play = state.match().to_play(); !to_play.empty(); to_play = state.match().to_play()) {
    step.orders.clear();
    for (const Seat seat : to_play) {
      step.orders.emplace_back().seat = seat;
      LUDO_TRY(fill_order(step.orders.back(), *players[seat], state, recorder));
    }
    LUDO_TRY(state.play(step.orders));
    step.hash = state.match().hash();
    if (recorder != nullptr) {
      const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - last_step);
      last_step += elapsed;
      step.elapsed_ms = static_cast<std::uint32_t>(elapsed.count());
      recorder->add(step);
    }
  }
  for (const std::unique_ptr<Player>& player : players) player->finish(state.match());
  return {};
}

}  // namespace ludo
