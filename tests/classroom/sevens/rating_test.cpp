#include "classroom/tournament/rating.h"

#include <fmt/format.h>

#include "core/math/dice.h"
#include "formats/maps/setup_request.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

constexpr std::size_t kPlayers = 8;

/// A round robin on one seed. Each player takes bot:best's move in its own share of the steps, and else bot:random's.
void add_round_robin(const ResolvedSetup& resolved, std::uint64_t seed, std::vector<Contest>& contests) {
  const BotId best = must(resolved.game->find_bot("best"));
  const BotId random = must(resolved.game->find_bot("random"));
  for (std::size_t pair = 0; pair < kPlayers * kPlayers; ++pair) {
    const std::array players{pair / kPlayers, pair % kPlayers};
    if (players[0] == players[1]) continue;
    const std::unique_ptr<AnyMatch> match = resolved.prepared->start(seed);
    while (!match->is_over()) {
      const Seat seat = match->to_play().front();
      const int player = static_cast<int>(players[seat]);
      const bool is_careful = Dice::for_bot(seed, 8 + player, match->step()).draw(kPlayers - 1) < player;
      must(match->apply(
          std::array{SeatOrder{.seat = seat, .order = match->bot_order(is_careful ? best : random, seat)}}));
    }
    const std::vector<Standing> standings = match->standings();
    contests.push_back({seed, {{players[0], 0, standings[0].rank}, {players[1], 1, standings[1].rank}}});
  }
}

TEST(SevensRatings, AShortTermsMarginHoldsTheRatingOfALongOne) {
  const ResolvedSetup resolved = must(resolve_setup({.game = "sevens", .seats = 2}));
  constexpr std::size_t kSeeds = 400;
  std::vector<Contest> all;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) add_round_robin(resolved, seed, all);
  const std::vector<Rating> truth = rate(kPlayers, all);
  for (const std::size_t seeds : {1, 2, 5, 10}) {
    const std::size_t matches = all.size() / kSeeds * seeds;
    double held = 0;
    for (std::size_t first = 0; first < all.size(); first += matches) {
      const std::vector<Rating> found = rate(kPlayers, std::span(all).subspan(first, matches));
      for (std::size_t i = 0; i < kPlayers; ++i)
        held += std::abs(found[i].elo - truth[i].elo) <= found[i].error ? 1 : 0;
    }
    const double share = held * static_cast<double>(seeds) / (kPlayers * kSeeds);
    fmt::print("{} seeds: {:.1f} %\n", seeds, 100 * share);
    EXPECT_GT(share, 0.93) << seeds << " seeds";
  }
}

}  // namespace
}  // namespace ludo
