#include "tests/frozen/maker/scribe.h"

#include <fmt/format.h>

#include <algorithm>

namespace ludo::frozen {

Identity practice_key(int number) {
  return Identity(KeySeed{static_cast<std::uint8_t>(number)});
}

Header practice_header(const SetupRequest& request, const std::vector<std::string>& players) {
  const ResolvedSetup resolved = sure(resolve_setup(request));
  Header header = new_header(resolved.setup, true);
  header.date = 1'767'225'600 + static_cast<std::int64_t>(request.seed % 1000) * 3600;
  header.nonce = 1;
  header.machines.push_back({"Host", practice_key(0).key()});
  for (int seat = 0; seat < request.seats; ++seat) {
    const SeatRequest occupant{fmt::format("Seat {}", seat), players[seat % players.size()]};
    header.seats.push_back(seat_info(*resolved.game, occupant, 0, header.seats));
  }
  return header;
}

Scribe::Scribe(const Header& header, std::vector<Identity> keys)
    : state_(sure(MatchState::open(header))), recording_(header), keys_(std::move(keys)), dice_(~header.setup.seed) {
  while (keys_.size() < header.machines.size()) keys_.push_back(practice_key(static_cast<int>(keys_.size())));
}

void Scribe::add(const Entry& entry) {
  sure(state_.apply(entry));
  recording_.append(entry);
  if (const Step* const step = std::get_if<Step>(&entry)) steps_.push_back(*step);
}

SeatOrder Scribe::order_of(Seat seat) {
  const Game& game = match().game();
  const SeatInfo& seated = state_.header().seats[seat];
  const auto order_of_bot = [&](std::string_view name) { return match().bot_order(sure(game.find_bot(name)), seat); };
  if (state_.bot_stands_in(seat)) return {seat, Origin::stand_in, order_of_bot("best")};
  if (const auto fault = state_.seat(seat).fault) return {seat, Origin::player, match().fault_order(seat, *fault)};
  if (const auto bot = sure(built_in_bot(game, seated.player, seated.bot_version))) {
    return {seat, Origin::player, match().bot_order(*bot, seat)};
  }
  if (std::vector<Bytes>& plan = plans_[seat]; !plan.empty() && match().check(seat, plan.front())) {
    SeatOrder planned{seat, Origin::player, plan.front()};
    plan.erase(plan.begin());
    return planned;
  }
  if (dice_.draw(8) == 0) {
    return {seat, match().timing().tick_ms != 0 ? Origin::idle : Origin::timed_out, match().timeout_order(seat)};
  }
  const std::vector<Bytes> legal = match().candidate_orders(seat);
  const bool at_random = legal.size() > 1 && dice_.draw(3) == 0;
  return {seat, Origin::player, at_random ? legal[dice_.draw(legal.size())] : order_of_bot("best")};
}

void Scribe::play(int steps) {
  for (; steps > 0 && !match().is_over(); --steps) {
    Step step{.elapsed_ms = 250};
    for (const Seat seat : match().to_play()) step.orders.push_back(order_of(seat));
    sure(state_.play(step.orders));
    step.hash = match().hash();
    recording_.append(step);
    steps_.push_back(std::move(step));
  }
}

Bytes Scribe::finish(std::size_t bytes_max) {
  const std::size_t header_bytes = recording_.prefix(0).size();
  while (!match().is_over() && recording_.bytes().size() < header_bytes + bytes_max) play(1);
  if (std::ranges::any_of(plans_, [](const auto& plan) { return !plan.second.empty(); })) {
    throw std::runtime_error("a planned order was never legal in " + match().game().name);
  }
  for (const MachineId machine : state_.voters()) seal(machine);
  if (match().is_over()) add(End());
  return Bytes(recording_.bytes());
}

}  // namespace ludo::frozen
