#include "qtclient/model/match_request.h"

#include <QCoreApplication>

#include "core/math/dice.h"
#include "formats/maps/setup_request.h"
#include "qtclient/model/map_order.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

/// Who played the machine's seats, in order. A header only claims a program, so that comes from the person's own plan.
std::vector<SeatRequest> own_seat_requests(const MatchRequest& request, const Header& header, MachineId machine) {
  std::vector<SeatRequest> planned;
  visit_with(
      request.plan,
      [&](const HostPlan& plan) {
        for (const SeatPlan& seat : plan.seats) {
          if (seat.here) planned.push_back(*seat.here);
        }
      },
      [&](const auto& plan) { planned = plan.seats; });
  if (std::ssize(planned) == header.seats_of(machine).size()) return planned;

  std::vector<SeatRequest> recorded;
  for (const Seat seat : header.seats_of(machine)) {
    const SeatInfo& info = header.seats[seat];
    recorded.push_back(info.player.is_bot() ? SeatRequest{info.name, info.player} : person(info.name));
  }
  return recorded;
}

std::vector<SeatPlan> seats_moved_on(const MatchRequest& last, const Header& header, std::optional<MachineId> me) {
  const std::vector<SeatRequest> own = me ? own_seat_requests(last, header, *me) : std::vector<SeatRequest>();
  auto next_own = own.begin();
  std::vector<SeatPlan> seats;
  seats.reserve(header.seats.size());
  for (const SeatInfo& seat : header.seats) {
    seats.push_back(seat.machine == me ? SeatPlan{*next_own++}
                                       : SeatPlan{.kept_for = header.machines[seat.machine].key});
  }
  std::ranges::rotate(seats, seats.end() - 1);
  return seats;
}

}  // namespace

SeatRequest bot_seat(const std::string& bot, std::span<const std::string> taken) {
  const QString name = QCoreApplication::translate("MatchRequest", "Bot");
  return {unused_name(name.toStdString(), taken), PlayerSpec::bot(bot)};
}

std::vector<SeatPlan> first_seats(int seats, const std::string& name, bool open) {
  std::vector<SeatPlan> plans(seats);
  std::vector<std::string> names{name};
  plans.front().here = person(name);
  for (int seat = 1; seat < seats && !open; ++seat) {
    plans[seat].here = bot_seat("best", names);
    names.push_back(plans[seat].here->name);
  }
  return plans;
}

Result<MatchRequest> quick_request(const Game& game, const std::string& name) {
  const std::vector<GameMap> maps = offered_maps(game);
  const Result<ResolvedSetup> resolved = resolve_setup({.game = game.name,
                                                        .seats = game.seats_usual,
                                                        .seed = random_seed(),
                                                        .map = maps.empty() ? "" : maps.front().name});
  LUDO_TRY(resolved);
  return MatchRequest{.plan = HostPlan{.setup = resolved->setup, .seats = first_seats(game.seats_usual, name, false)},
                      .offline = true,
                      .rematch_maps = shipped_maps(game)};
}

Result<MatchRequest> branch_request(const std::filesystem::path& replay, std::uint32_t step, const std::string& name) {
  Result<HostPlan> plan = branch_plan(replay, step);
  LUDO_TRY(plan);
  const Result<Header> header = read_header(replay);
  LUDO_TRY(header);
  const std::vector<SeatInfo>& seats = header->seats;
  auto mine = std::ranges::find(seats, name, &SeatInfo::name);
  if (mine == seats.end()) {
    mine = std::ranges::find_if(seats, [](const SeatInfo& seat) { return !seat.player.is_bot(); });
  }
  if (mine == seats.end()) mine = seats.begin();
  for (auto info = seats.begin(); info != seats.end(); ++info) {
    const PlayerSpec player = info->player.is_bot() ? info->player : PlayerSpec::bot("best");
    plan->seats[info - seats.begin()].here = info == mine ? person(name) : SeatRequest{info->name, player};
  }
  plan->start_when_ready = false;
  return MatchRequest{std::move(*plan)};
}

MatchSetup rematch_setup(MatchSetup last, std::span<const GameMap> maps, std::uint64_t seed) {
  last.seed = seed;
  const Game& game = **find_rules(last);
  std::vector<const GameMap*> others;
  for (const GameMap& map : maps) {
    if (map.bytes != last.map && map.seats_max >= last.seats) others.push_back(&map);
  }
  for (Dice dice(seed); !others.empty();) {
    const auto drawn = others.begin() + dice.draw(others.size());
    MatchSetup next = last;
    next.map_name = (*drawn)->name;
    next.map = (*drawn)->bytes;
    if (game.prepare(game, next)) return next;
    others.erase(drawn);
  }
  return last;
}

std::optional<MatchRequest> rematch_request(const MatchRequest& last, const Header& header, const NodeStatus& status,
                                            MachineId host) {
  MatchRequest next = last;
  const std::vector<SeatPlan> seats = seats_moved_on(last, header, status.machine);
  if (status.machine == host) {
    next.plan = HostPlan{.setup = rematch_setup(header.setup, last.rematch_maps, random_seed()),
                         .seats = seats,
                         .stand_in_after_s = header.stand_in_after_s};
    next.offline = header.machines.size() == 1 && (last.offline || !std::holds_alternative<HostPlan>(last.plan));
    if (status.port != 0) next.port = status.port;
    return next;
  }
  auto* const join = std::get_if<JoinPlan>(&next.plan);
  if (join == nullptr || host != 0) return std::nullopt;
  *join = {.address = join->address, .patient = true};
  for (const SeatPlan& seat : seats) {
    if (seat.here) join->seats.push_back(*seat.here);
  }
  return next;
}

}  // namespace ludo
