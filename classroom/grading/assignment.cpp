#include "classroom/grading/assignment.h"

#include "bots/runner/players.h"
#include "bots/runner/program.h"
#include "classroom/batch/shared_keys.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr std::int64_t kBoundMax = 1'000'000'000'000;

Criterion read_criterion(const TomlValue& table) {
  table.allow_only({"name", "measure", "at_least", "at_most", "points"});
  Criterion criterion{.name = plain_line(table.required("name").text(), 200),
                      .measure = static_cast<Criterion::Measure>(
                          table.required("measure").choice({"finished", "rank", "score", "steps"})),
                      .points = table.required("points").number(0, 1'000'000)};
  if (table["at_least"].present()) criterion.at_least = table["at_least"].number(-kBoundMax, kBoundMax);
  if (table["at_most"].present()) criterion.at_most = table["at_most"].number(-kBoundMax, kBoundMax);
  const bool bounded = criterion.at_least || criterion.at_most;
  if (bounded == (criterion.measure == Criterion::Measure::finished)) {
    table.fail(bounded ? i18n("\"finished\" takes neither at_least nor at_most")
                       : i18n("this measure needs at_least or at_most"));
  }
  if (criterion.at_least && criterion.at_most && criterion.at_least > criterion.at_most) {
    table.fail(i18n("at_least is above at_most, so nobody could meet this criterion"));
  }
  return criterion;
}

void read_assignment_keys(const TomlValue& root, const std::filesystem::path& path, Assignment& assignment) {
  root.allow_only({"title", "game", "map", "options", "seeds", "opponents", "criteria", "combine", "host_key",
                   "program", "limits"});
  assignment.title =
      root["title"].present() ? read_name(root["title"]) : plain_line(path.stem().native(), kNameBytesMax);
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
  assignment.seeds = read_seeds(root["seeds"]);

  for (const TomlValue& table : root.required("criteria").items()) assignment.criteria.push_back(read_criterion(table));
  if (assignment.criteria.size() > kCriteriaMax || assignment.points_max() <= 0) {
    root["criteria"].fail(i18n("there must be 1 to %1 criteria, and some points to earn", kCriteriaMax));
  }
  assignment.mean_of_seeds = root["combine"].choice({"best", "mean"}) == 1;
  if (assignment.mean_of_seeds && assignment.seeds.empty()) root["combine"].fail(i18n("a mean needs a list of seeds"));

  if (const TomlValue key = root["host_key"]; key.present()) {
    assignment.host_key = parse_key(trim(key.text()));
    if (!assignment.host_key) key.fail(i18n("host_key must be the 64 hex digits that `ludostep profile show` prints"));
  }
  if (const TomlValue program = root["program"]; program.present()) {
    if (!PlayerSpec(program.text()).is_program()) program.fail(i18n("program must start with cmd: or jar:"));
    assignment.program = read_player(program, game);
  }
  assignment.limits = read_limits(root["limits"], {.folder = path.parent_path()});
}

}  // namespace

bool Criterion::is_met_by(const Achievement& achievement) const {
  if (achievement.faulted) return false;
  if (measure == Measure::finished) return achievement.finished;
  if (measure == Measure::score && !achievement.score) return false;
  const auto value = static_cast<double>(measure == Measure::rank    ? achievement.rank
                                         : measure == Measure::score ? *achievement.score
                                                                     : std::int64_t{achievement.steps});
  return value >= at_least.value_or(value) && value <= at_most.value_or(value);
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

ResolvedSetup Assignment::setup(std::uint64_t seed) const {
  ResolvedSetup seeded = resolved;
  seeded.setup.seed = seed;
  return seeded;
}

std::vector<SeatRequest> Assignment::entrants(const SeatRequest& student, Seat seat) const {
  std::vector<SeatRequest> all;
  all.reserve(opponents.size() + 1);
  for (const std::string& opponent : opponents) all.push_back({default_name(opponent), opponent});
  all.insert(all.begin() + std::min<std::ptrdiff_t>(seat, std::ssize(all)), student);
  return all;
}

Result<Assignment> read_assignment(const std::filesystem::path& path) {
  Assignment assignment;
  LUDO_TRY(read_toml(path, [&](const TomlValue& root) { read_assignment_keys(root, path, assignment); }));
  return assignment;
}

}  // namespace ludo
