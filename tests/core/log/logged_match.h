#pragma once

#include "core/log/match_state.h"
#include "tests/support/support.h"

namespace ludo {

/// A match on one machine, played through its log, for tests of who won.
class LoggedMatch {
 public:
  explicit LoggedMatch(const SetupRequest& request)
      : state_(must(MatchState::open({.setup = must(resolve_setup(request)).setup,
                                      .machines = {{.name = "here"}},
                                      .seats = std::vector<SeatInfo>(request.seats)}))) {}

  /// The player leaves the seat to bot:best.
  LoggedMatch& give_up(Seat seat) {
    must(state_.apply(SeatChange{.seat = seat, .kind = SeatChange::Kind::resigned}));
    return *this;
  }

  LoggedMatch& crash(Seat seat) {
    must(state_.apply(fault_entry(state_.header(), seat, Fault::crashed, "it crashed")));
    return *this;
  }

  /// Plays to the end, and returns the outcomes, such as "win loss". A seat's player is `bot:NAME`, `idle` for one
  /// who lets the time run out, or the words of the order that it always gives.
  std::string play(std::vector<std::string> players) {
    players.resize(state_.match().seats());
    while (!state_.match().is_over()) {
      EXPECT_THAT(standings(), ::testing::Each(::testing::Field(&Standing::outcome, std::nullopt)));
      std::vector<SeatOrder> orders;
      for (const Seat seat : state_.match().to_play()) {
        const Origin origin = state_.bot_stands_in(seat) ? Origin::stand_in : Origin::player;
        orders.push_back({seat, origin, order_of(seat, state_.bot_stands_in(seat) ? "bot:best" : players[seat])});
      }
      must(state_.play(orders));
    }
    std::vector<std::string> outcomes;
    for (const Standing& standing : standings()) outcomes.emplace_back(outcome_name(standing.outcome.value()));
    return join(outcomes, " ");
  }

  std::vector<Standing> standings() const { return state_.standings(); }

  std::vector<int> each(int Standing::* member) const {
    std::vector<int> values;
    for (const Standing& standing : standings()) values.push_back(standing.*member);
    return values;
  }

 private:
  Bytes order_of(Seat seat, const PlayerSpec& player) const {
    const AnyMatch& match = state_.match();
    if (const std::optional<Fault> fault = state_.seat(seat).fault) return match.fault_order(seat, *fault);
    if (player.is_bot()) return match.bot_order(must(match.game().find_bot(player.argument())), seat);
    return player.text() == "idle" ? match.timeout_order(seat) : must(match.parse_order(player.text()));
  }

  MatchState state_;
};

}  // namespace ludo
