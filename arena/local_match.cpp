#include "arena/local_match.h"

#include <algorithm>
#include <chrono>

#include "arena/programs/program.h"

namespace ludo {
namespace {

Result<void> fill_order(SeatOrder& given, Player& player, Ledger& ledger, SoloRecorder* recorder) {
  const Seat seat = given.seat;
  if (!ledger.seat(seat).fault) {
    Decision decision = player.decide(ledger.match(), seat);
    if (!decision.fault) {
      given.order = std::move(decision.order);
      return {};
    }
    const SeatChange change{
        .seat = seat, .kind = SeatChange::Kind::fault, .fault = *decision.fault, .reason = decision.reason};
    LUDO_TRY(ledger.apply(change));
    if (recorder != nullptr) recorder->add(change);
  }
  given.order = ledger.match().fault_order(seat, *ledger.seat(seat).fault);
  return {};
}

}  // namespace

Header local_header(const ResolvedSetup& resolved, bool seed_chosen, std::span<const Entrant> entrants,
                    Machine machine) {
  Header header = new_header(resolved.setup, seed_chosen);
  header.machines.push_back(std::move(machine));
  for (const Entrant& entrant : entrants) header.seats.push_back(seat_holder(*resolved.game, entrant, 0, header.seats));
  return header;
}

Result<void> play_local_match(Ledger& ledger, std::span<const std::unique_ptr<Player>> players,
                              SoloRecorder* recorder) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_step = Clock::now();
  const auto runs_program = [](const SeatHolder& seat) { return is_program(seat.player); };
  // A program's log tells which parts of its orders the rules skipped.
  if (std::ranges::any_of(ledger.header().seats, runs_program)) ledger.keep_events(true);
  Step step;
  for (SeatSet to_play = ledger.match().to_play(); !to_play.empty(); to_play = ledger.match().to_play()) {
    step.orders.clear();
    for (const Seat seat : to_play) {
      step.orders.emplace_back().seat = seat;
      LUDO_TRY(fill_order(step.orders.back(), *players[seat], ledger, recorder));
    }
    LUDO_TRY(ledger.play(step.orders));
    step.hash = ledger.match().hash();
    if (recorder != nullptr) {
      const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - last_step);
      last_step += elapsed;
      step.elapsed_ms = static_cast<std::uint32_t>(elapsed.count());
      recorder->add(step);
    }
  }
  for (const std::unique_ptr<Player>& player : players) player->finish(ledger.match());
  return {};
}

}  // namespace ludo
