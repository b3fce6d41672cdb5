#pragma once

#include "formats/maps/maps.h"
#include "tests/replays/analysis/sample/sample_match.h"

namespace ludo {

/// The most seats, with every option that bounds the match's length at its greatest.
inline MatchSetup longest_setup(const Game& game, const std::string& map) {
  SetupRequest request{game.name, game.seats_max, 1, map};
  for (const OptionSpec& option : game.options) {
    if (option.key == "rounds" || option.key == "years")
      request.options.push_back({option.key, std::to_string(option.most)});
    if (option.key == "realtime") request.options.push_back({option.key, "true"});
  }
  while (!resolve_setup(request) && request.seats > game.seats_min) --request.seats;
  return resolve_setup(request)->setup;
}

/// The longest of the matches on the game's own maps in which all seats play at random, or all let their time run out.
inline Bytes longest_match(const Game& game) {
  std::vector<std::string> maps{""};
  for (const GameMap& map : shipped_maps(game)) maps.push_back(map.name);
  std::pair<std::uint32_t, Bytes> longest;
  for (const std::string& map : maps) {
    SampleMatch idle(longest_setup(game, map));
    while (!idle.match().is_over()) {
      std::vector<SeatOrder> orders;
      for (const Seat seat : idle.match().to_play())
        orders.push_back({seat, Origin::timed_out, idle.match().timeout_order(seat)});
      idle.play_orders(std::move(orders));
    }
    SampleMatch busy(longest_setup(game, map));
    for (const SampleMatch* sample : {&busy.finish(), &idle.seal()}) {
      if (sample->match().step() > longest.first) longest = {sample->match().step(), sample->bytes()};
    }
  }
  return longest.second;
}

}  // namespace ludo
