#include "tests/replays/analysis/sample/sample_match.h"

#include <stdexcept>

namespace ludo {
namespace {

Header sample_header(const MatchSetup& setup, const std::array<Identity, 2>& identities) {
  Header header{.setup = setup, .date = 1'800'000'000 + static_cast<std::int64_t>(setup.seed) * 60};
  header.machines = {{"Ada", identities[0].key()}, {"Ben", identities[1].key()}};
  for (std::size_t seat = 0; seat < setup.seats; ++seat) {
    header.seats.push_back({seat < kAwkwardNames.size() ? kAwkwardNames[seat] : "Player " + std::to_string(seat),
                            PlayerSpec(), 0, static_cast<MachineId>(seat == 0 ? 0 : 1)});
  }
  return header;
}

void insist(const Result<void>& result) {
  if (!result) throw std::runtime_error(result.error().str());
}

}  // namespace

SampleMatch::SampleMatch(const MatchSetup& setup, const Identity& ada)
    : identities_{ada, Identity(KeySeed{2})},
      state_(*MatchState::open(sample_header(setup, identities_))),
      recording_(state_.header()) {}

SampleMatch::SampleMatch(const Game& game, std::uint64_t seed, const Identity& ada)
    : SampleMatch(resolve_setup({game.name, std::max(2, game.seats_usual), seed})->setup, ada) {}

SampleMatch& SampleMatch::play(std::uint32_t steps, std::string_view bot) {
  const BotId id = *match().game().find_bot(bot);
  for (; steps > 0 && !match().is_over(); --steps) {
    std::vector<SeatOrder> orders;
    for (const Seat seat : match().to_play()) orders.push_back({seat, Origin::player, match().bot_order(id, seat)});
    play_orders(std::move(orders), 100 * (match().step() + 1));
  }
  return *this;
}

void SampleMatch::play_orders(std::vector<SeatOrder> orders, std::uint32_t elapsed_ms) {
  insist(state_.play(orders));
  recording_.append(Step{std::move(orders), match().hash(), elapsed_ms});
}

SampleMatch& SampleMatch::add(const Entry& entry) {
  insist(state_.apply(entry));
  recording_.append(entry);
  return *this;
}

SampleMatch& SampleMatch::add_desync() {
  return add(DesyncNote{.step = match().step(),
                        .minority = MachineSet::only(1),
                        .repaired = MachineSet::only(1),
                        .hashes = {{0, match().hash(), "one build"}, {1, Hash{1}, "another"}},
                        .fields = {{"drill", {"175", "180"}}}});
}

SampleMatch& SampleMatch::seal() {
  for (const MachineId machine : state_.all_machines()) add(recording_.seal(identities_[machine], machine));
  return match().is_over() ? add(End()) : *this;
}

}  // namespace ludo
