#include "classroom/grading/assignment.h"

#include <algorithm>
#include <numeric>

#include "classroom/batch/shared_keys.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr std::int64_t kBoundMax = 1'000'000'000'000;

Condition read_condition(const TomlValue& table) {
  Condition condition{
      static_cast<Condition::Measure>(table.required("measure").choice({"finished", "rank", "score", "steps", "won"}))};
  if (table["at_least"].present()) condition.at_least = table["at_least"].number(-kBoundMax, kBoundMax);
  if (table["at_most"].present()) condition.at_most = table["at_most"].number(-kBoundMax, kBoundMax);
  const bool bounded = condition.at_least || condition.at_most;
  if (bounded == (condition.measure == Condition::Measure::finished || condition.measure == Condition::Measure::won)) {
    table.fail(bounded ? i18n("this measure takes neither at_least nor at_most")
                       : i18n("this measure needs at_least or at_most"));
  }
  if (condition.at_least && condition.at_most && condition.at_least > condition.at_most) {
    table.fail(i18n("at_least is above at_most, so nobody could meet this criterion"));
  }
  return condition;
}

Criterion read_criterion(const TomlValue& table) {
  table.allow_only({"name", "measure", "at_least", "at_most", "all", "points"});
  Criterion criterion{.name = plain_line(table.required("name").text(), 200),
                      .points = table.required("points").number(0, 1'000'000)};
  const std::vector<TomlValue> all = table["all"].items();
  const bool has_own = table["measure"].present() || table["at_least"].present() || table["at_most"].present();
  if (has_own || all.empty()) criterion.conditions.push_back(read_condition(table));
  for (const TomlValue& part : all) {
    part.allow_only({"measure", "at_least", "at_most"});
    criterion.conditions.push_back(read_condition(part));
  }
  return criterion;
}

/// The options' defaults and the maps may differ from one version to the next, so each version reads them for itself.
std::vector<MatchSetup> earlier_setups(const TomlValue& root, const MatchSetup& latest,
                                       const std::filesystem::path& folder) {
  std::vector<Option> typed;
  for (const TomlValue& option : root["options"].entries()) typed.push_back({option.key(), option.typed()});
  std::vector<MatchSetup> setups;
  for (const std::vector<Game>& versions : game_versions()) {
    for (const Game& game : versions) {
      if (game.name != latest.game || game.rules_version == latest.rules_version) continue;
      const Result<std::vector<Option>> options = normalize_options(game.options, typed);
      const Result<GameMap> map = choose_map(game, root["map"].text_or(""), latest.seats, folder);
      if (options && map)
        setups.push_back({game.name, game.rules_version, latest.seats, *options, map->name, map->bytes});
    }
  }
  return setups;
}

void read_assignment_keys(const TomlValue& root, const std::filesystem::path& path, Assignment& assignment) {
  root.allow_only({"title", "game", "map", "options", "seeds", "opponents", "criteria", "combine", "host_key",
                   "program", "limits"});
  assignment.title =
      root["title"].present() ? read_name(root["title"]) : plain_line(path.stem().string(), kNameBytesMax);
  const Game& game = read_game(root);
  for (const TomlValue& opponent : root["opponents"].items()) {
    assignment.opponents.push_back(PlayerSpec(opponent.text()).is_human() ? opponent.text()
                                                                          : read_player(opponent, game));
  }
  const int seats = static_cast<int>(assignment.opponents.size()) + 1;
  if (const Result<void> fits = game.check_seats(seats); !fits) {
    root["opponents"].fail(i18n("opponents must fill every seat but the student's: %1", fits.error().text()));
  }
  assignment.resolved = read_setup(root, seats, path.parent_path());
  assignment.earlier = earlier_setups(root, assignment.resolved.setup, path.parent_path());
  SeedsKey seeds = read_seeds(root["seeds"]);
  assignment.seeds = std::move(seeds.list);
  assignment.seed_count = seeds.count;

  for (const TomlValue& table : root.required("criteria").items()) assignment.criteria.push_back(read_criterion(table));
  if (assignment.criteria.size() > kCriteriaMax || assignment.points_max() <= 0) {
    root["criteria"].fail(i18n("there must be 1 to %1 criteria, and some points to earn", kCriteriaMax));
  }
  assignment.mean_of_seeds = root["combine"].choice({"best", "mean"}) == 1;
  if (assignment.mean_of_seeds && assignment.seeds_wanted() == 0)
    root["combine"].fail(i18n("a mean needs a list or a count of seeds"));

  if (const TomlValue key = root["host_key"]; key.present()) {
    assignment.host_key = parse_key(trim(key.text()));
    if (!assignment.host_key) key.fail(i18n("host_key must be the 64 hex digits that `ludostep profile show` prints"));
  }
  assignment.program = read_program(root["program"], game);
  assignment.limits = read_limits(root["limits"], {.folder = path.parent_path()});
}

}  // namespace

bool Condition::is_met_by(const Achievement& achievement) const {
  if (achievement.faulted || achievement.resigned) return false;
  const Standing& standing = achievement.standing;
  const bool won = standing.outcome == Outcome::win;
  const auto is_within = [&](double value) {
    return value >= at_least.value_or(value) && value <= at_most.value_or(value);
  };
  // Failing ends a seat's part early, with few steps and little left to count.
  const bool cut_short = standing.failed && at_most;
  switch (measure) {
    case Measure::finished:
      return true;
    case Measure::won:
      return won;
    // A seat that fails alone, or along with all the others, ranks first.
    case Measure::rank:
      return is_within(standing.rank) && (standing.rank > 1 || won || !standing.failed);
    case Measure::score:
      return !cut_short && standing.score && is_within(static_cast<double>(*standing.score));
    case Measure::steps:
      return !cut_short && is_within(achievement.own_steps);
  }
  return false;
}

bool Criterion::is_met_by(const Achievement& achievement) const {
  return std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.is_met_by(achievement); });
}

std::vector<std::uint64_t> Assignment::open_seeds() const {
  if (!seeds.empty()) return seeds;
  std::vector<std::uint64_t> first(seed_count > 0 ? seed_count : 3);
  std::iota(first.begin(), first.end(), 1);
  return first;
}

double Assignment::points_max() const {
  double points = 0;
  for (const Criterion& criterion : criteria) points += criterion.points;
  return points;
}

double Assignment::points_for(const Achievement& achievement) const {
  double points = 0;
  for (const Criterion& criterion : criteria) points += criterion.is_met_by(achievement) ? criterion.points : 0;
  return points;
}

void Assignment::rescale(double maximum) {
  const double before = points_max();
  for (Criterion& criterion : criteria) criterion.points = criterion.points * maximum / before;
}

const MatchSetup& Assignment::setup_under(std::uint16_t rules_version) const {
  const auto found = std::ranges::find(earlier, rules_version, &MatchSetup::rules_version);
  return found != earlier.end() ? *found : resolved.setup;
}

ResolvedSetup Assignment::setup(std::uint64_t seed) const {
  ResolvedSetup seeded = resolved;
  seeded.setup.seed = seed;
  return seeded;
}

Result<Assignment> read_assignment(const std::filesystem::path& path) {
  Assignment assignment;
  LUDO_TRY(read_toml(path, [&](const TomlValue& root) { read_assignment_keys(root, path, assignment); }));
  return assignment;
}

}  // namespace ludo
