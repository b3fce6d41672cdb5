// How the levels of the built-in bots fare against each other, and how long the search can take.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "core/rules/registry.h"
#include "core/search/fatal.h"
#include "formats/maps/setup_request.h"

namespace ludo {
namespace {

constexpr std::uint64_t kFirstSeed = 1;

struct Contest {
  std::string name;
  SetupRequest request;
  std::string_view map_prefix;  // It is played on each map in turn that begins so,
  bool other_maps = false;      // or on each that does not.
  int matches = 400;
};

const std::vector<Contest>& contests() {
  static const std::vector<Contest> all{
      {"sevens", {.game = "sevens"}},
      {"galax", {.game = "galax", .options = {{"mode", "versus"}}}},
      {"cassebloc", {.game = "cassebloc"}},
      {"zelfa", {.game = "zelfa"}},
      {"battles", {.game = "regatta"}, "battle"},
      // In a constant wind, every seed would give the same race.
      {"races", {.game = "regatta", .options = {{"wind", "shifting"}}}, "battle", true, 120}};
  return all;
}

std::vector<std::string> maps_of(const Contest& contest) {
  std::vector<std::string> names;
  for (const GameMap& map : shipped_maps(**find_game(contest.request.game))) {
    if (map.name.starts_with(contest.map_prefix) != contest.other_maps) names.push_back(map.name);
  }
  if (names.empty()) names.emplace_back();
  return names;
}

/// The processor's time for a number of calls, in milliseconds.
struct Stopwatch {
  auto time(const auto& call) {
    const std::clock_t start = std::clock();
    auto result = call();
    const double spent = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    total += spent;
    slowest = std::max(slowest, spent);
    ++calls;
    return result;
  }

  double total = 0;
  double slowest = 0;
  double calls = 0;
};

Bytes order_of(const AnyMatch& match, std::string_view bot, Seat seat) {
  return match.bot_order(*match.game().find_bot(bot), seat);
}

std::unique_ptr<AnyMatch> play(const ResolvedSetup& resolved, const auto& choose) {
  std::unique_ptr<AnyMatch> match = resolved.prepared->start(resolved.setup.seed);
  while (!match->is_over()) {
    std::vector<SeatOrder> step;
    for (const Seat seat : match->to_play()) step.push_back({.seat = seat, .order = choose(*match, seat)});
    if (const Result<void> played = match->apply(step); !played) throw std::runtime_error(played.error().str());
  }
  return match;
}

/// Each seed is played twice, with the seats swapped. To finish ahead is a point, and a tie is half of one.
void duels(benchmark::State& timer, const Contest& contest, const char* bot, const char* rival) {
  const std::vector<std::string> maps = maps_of(contest);
  std::vector<std::pair<double, int>> by_map(maps.size());
  Stopwatch thinking;
  double points = 0;
  for (std::size_t number = 0; timer.KeepRunning(); ++number) {
    SetupRequest request = contest.request;
    request.seats = 2;
    request.seed = kFirstSeed + number / 2;
    request.map = maps[number / 2 % maps.size()];
    const std::size_t own = number % 2;
    const std::vector<Standing> standings =
        play(*resolve_setup(request), [&](const AnyMatch& match, Seat seat) {
          return seat == own ? thinking.time([&] { return order_of(match, bot, seat); }) : order_of(match, rival, seat);
        })->standings();
    const int lead = standings[1 - own].rank - standings[own].rank;
    const double point = lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
    points += point;
    by_map[number / 2 % maps.size()].first += point;
    ++by_map[number / 2 % maps.size()].second;
  }
  timer.counters["points_percent"] = {100 * points, benchmark::Counter::kAvgIterations};
  timer.counters["mean_order_ms"] = thinking.total / thinking.calls;
  timer.counters["slowest_order_ms"] = thinking.slowest;
  std::string label;
  for (std::size_t i = 0; i < maps.size() && maps.size() > 1; ++i) {
    label += fmt::format("{} {:.0f}% ", maps[i], 100 * by_map[i].first / by_map[i].second);
  }
  timer.SetLabel(label);
}

/// The turns that each level takes over each race, alone.
void lone_races(benchmark::State& timer) {
  std::string label;
  while (timer.KeepRunning()) {
    for (const std::string& map : maps_of(contests().back())) {
      const ResolvedSetup resolved = *resolve_setup({.game = "regatta", .seats = 1, .seed = kFirstSeed, .map = map});
      label += map;
      for (const char* const bot : {"easy", "best", "search"}) {
        const auto choose = [&](const AnyMatch& match, Seat seat) { return order_of(match, bot, seat); };
        label += fmt::format(" {}={}", bot, play(resolved, choose)->step());
      }
      label += "; ";
    }
  }
  timer.SetLabel(label);
}

/// Every map with every number of seats, and then each option's other values with the most seats.
std::vector<ResolvedSetup> every_setup(const Game& game) {
  std::vector<ResolvedSetup> setups;
  const auto add = [&](const SetupRequest& request) {
    if (Result<ResolvedSetup> resolved = resolve_setup(request)) setups.push_back(*std::move(resolved));
  };
  for (const std::string& map : maps_of({.request = {.game = game.name}})) {
    for (int seats = game.seats_min; seats <= game.seats_max; ++seats) add({game.name, seats, kFirstSeed, map});
  }
  const MatchSetup fullest =
      std::ranges::max(setups, {}, [](const ResolvedSetup& one) { return one.setup.seats; }).setup;
  for (const OptionSpec& option : game.options) {
    const bool is_flag = option.kind == OptionSpec::Kind::flag;
    for (const std::string& value : is_flag ? std::vector<std::string>{"true"} : option.choices) {
      if (value != option.preset) add({game.name, fullest.seats, kFirstSeed, fullest.map_name, {{option.key, value}}});
    }
  }
  return setups;
}

/// Asks bot:search and is_fatal() about every so many orders of matches between bot:best.
void slowest(benchmark::State& timer, const Game* game) {
  constexpr int kOrdersBetween = 23;
  Stopwatch search;
  Stopwatch fatal;
  int orders = 0;
  while (timer.KeepRunning()) {
    for (const ResolvedSetup& resolved : every_setup(*game)) {
      play(resolved, [&](const AnyMatch& match, Seat seat) {
        if (++orders % kOrdersBetween == 0) {
          search.time([&] { return order_of(match, "search", seat); });
          for (const Bytes& order : {order_of(match, "random", seat), match.timeout_order(seat)}) {
            fatal.time([&] { return is_fatal(match, seat, order); });
          }
        }
        return order_of(match, "best", seat);
      });
    }
  }
  timer.counters["positions"] = search.calls;
  timer.counters["slowest_order_ms"] = search.slowest;
  timer.counters["slowest_is_fatal_ms"] = fatal.slowest;
}

void once(benchmark::internal::Benchmark* registered, int iterations = 1) {
  registered->Iterations(iterations)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Contest& contest : contests()) {
    if (!find_game(contest.request.game)) continue;
    for (const auto& [bot, rival] : {std::pair("easy", "random"), {"best", "easy"}, {"search", "best"}}) {
      const std::string name = fmt::format("{}_against_{}/{}", bot, rival, contest.name);
      once(benchmark::RegisterBenchmark(name.c_str(), duels, contest, bot, rival), contest.matches);
    }
  }
  if (find_game("regatta")) once(benchmark::RegisterBenchmark("lone_races", lone_races));
  for (const Game* game : all_games()) {
    once(benchmark::RegisterBenchmark(("slowest/" + game->name).c_str(), slowest, game));
  }
  return true;
}();

}  // namespace
}  // namespace ludo
