#include "qtclient/model/match_request.h"

#include <QCoreApplication>

#include "formats/maps/setup_request.h"
#include "qtclient/model/bot_levels.h"
#include "qtclient/model/map_order.h"
#include "replays/analysis/timeline.h"

namespace ludo {
namespace {

Seat seat_to_take(const Header& header, const std::string& name, SeatSet to_play) {
  const auto rank = [&](Seat seat) {
    const SeatInfo& info = header.seats[seat];
    const bool is_own = info.player.is_human() && (info.name == name || header.machines.size() == 1);
    return std::tuple(is_own, info.player.is_human(), to_play.contains(seat), info.name == name);
  };
  Seat best = 0;
  for (const Seat seat : SeatSet::first(header.setup.seats)) {
    if (rank(seat) > rank(best)) best = seat;
  }
  return best;
}

}  // namespace

std::string bot_name(std::span<const std::string> taken) {
  return unused_name(QCoreApplication::translate("MatchRequest", "Bot").toStdString(), taken);
}

std::vector<SeatPlan> first_seats(int seats, const std::string& name, const std::optional<PlayerSpec>& bot) {
  std::vector<SeatPlan> plans(seats);
  std::vector<std::string> names{name};
  plans.front().here = person(name);
  for (int seat = 1; seat < seats && bot; ++seat) {
    plans[seat].here = SeatRequest{bot_name(names), *bot};
    names.push_back(plans[seat].here->name);
  }
  return plans;
}

Result<MatchRequest> quick_request(const Game& game, const std::string& name, const PlayerSpec& bot) {
  const std::vector<GameMap> maps = offered_maps(game);
  const Result<ResolvedSetup> resolved = resolve_setup({.game = game.name,
                                                        .seats = game.seats_usual,
                                                        .seed = random_seed(),
                                                        .map = maps.empty() ? "" : maps.front().name,
                                                        .options = solo_options(game, bot)});
  LUDO_TRY(resolved);
  return MatchRequest{.plan = HostPlan{.setup = resolved->setup, .seats = first_seats(game.seats_usual, name, bot)},
                      .offline = true};
}

Result<MatchRequest> branch_request(const std::filesystem::path& replay, std::uint32_t step, const std::string& name,
                                    std::optional<Seat> seat) {
  Result<HostPlan> plan = branch_plan(replay, step);
  LUDO_TRY(plan);
  const Timeline parent = Timeline::open(replay);
  if (!parent.playable()) return Error(parent.verification().reason);
  const Header& header = parent.header();
  if (seat && *seat >= header.seats.size()) return Error("there is no seat %1", *seat);
  const Seat mine = seat.value_or(seat_to_take(header, name, parent.match_at(step)->to_play()));
  const bool keeps_people = header.machines.size() == 1 && header.seats[mine].player.is_human();
  for (const Seat other : SeatSet::first(header.setup.seats)) {
    const SeatInfo& info = header.seats[other];
    const bool stays = info.player.is_bot() || (info.player.is_human() && keeps_people);
    const PlayerSpec player = stays ? player_for(**find_rules(plan->setup), info.player) : PlayerSpec::bot("best");
    const bool takes_over =
        other == mine && (!keeps_people || std::ranges::count(header.seats, name, &SeatInfo::name) == 0);
    plan->seats[other].here = takes_over ? person(name) : SeatRequest{info.name, player};
  }
  const bool offline = seat || header.machines.size() == 1;
  plan->start_when_ready = offline;
  return MatchRequest{std::move(*plan), offline};
}

}  // namespace ludo
