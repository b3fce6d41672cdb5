#include <fmt/format.h>

#include "classroom/tournament/standings.h"
#include "platform/files.h"
#include "tools/cli/batch_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct TournamentFlags {
  std::string file;
  std::string out;
  std::vector<std::string> only;
  bool list = false;
  bool json = false;
  BatchFlags batch;
};

Result<void> publish_standings(const TournamentFlags& flags, const Tournament& tournament, const Batch& batch) {
  const TournamentStandings standings = work_out_standings(tournament, batch);
  const std::vector<Row> rows = standings_rows(tournament, standings);
  if (flags.json) {
    for (const PlayerStanding& standing : standings.players) {
      print_json({{"name", standing.player->name},
                  {"points", standing.points},
                  {"played", standing.played},
                  {"wins", standing.wins},
                  {"rating", standing.rating.elo},
                  {"rating_error", standing.rating.error},
                  {"rank", standing.rank},
                  {"faults", standing.faults}});
    }
  } else {
    fmt::print("{}", terminal_table(rows));
  }
  std::string csv;
  for (const Row& row : rows) csv += csv_row(row);
  const std::filesystem::path folder = flags.out;
  LUDO_TRY(replace_file(folder / "standings.csv", csv));
  LUDO_TRY(replace_file(folder / "index.html", standings_html(tournament, standings)));
  tell(i18n("the standings and every match are in %1", shown(folder / "index.html")));
  return {};
}

Exit play_only(const TournamentFlags& flags, const Tournament& tournament, Batch batch) {
  std::map<std::string, const Job*> wanted;
  for (const std::string& name : flags.only) wanted[name] = nullptr;
  for (const Job& job : tournament.jobs) {
    if (const auto found = wanted.find(job.name()); found != wanted.end()) found->second = &job;
  }
  std::vector<Job> jobs;
  for (const auto& [name, job] : wanted) {
    if (job == nullptr) return stop(Error("there is no job \"%1\": --list prints those to do", plain_line(name, 200)));
    jobs.push_back(*job);
  }
  batch.progress = {};
  return flags.batch.play(jobs, batch);
}

Exit run_tournament(const TournamentFlags& flags) {
  const Result<Tournament> tournament = read_tournament(flags.file, !flags.batch.no_sandbox);
  if (!tournament) return stop(tournament.error());
  const Batch batch = flags.batch.batch(std::filesystem::path(flags.out) / "replays");
  if (flags.list) {
    const Result<std::vector<const Job*>> left = jobs_to_do(tournament->jobs, batch);
    if (!left) return stop(left.error(), Exit::failed);
    for (const Job* job : *left) {
      fmt::print("{}\n", flags.json ? json_line({{"job", job->name()}, {"event", job->event}, {"seed", job->seed}})
                                    : job->name());
    }
    return Exit::done;
  }
  if (!flags.only.empty()) return play_only(flags, *tournament, batch);
  for (const TournamentEvent& event : tournament->events) {
    for (const Text& notice : event.setup.notices) tell(i18n("%1: %2", event.name, notice));
  }
  if (const Exit played = flags.batch.play(tournament->jobs, batch); played != Exit::done) return played;
  const Result<void> published = publish_standings(flags, *tournament, batch);
  return published ? Exit::done : stop(published.error(), Exit::failed);
}

}  // namespace

void add_tournament(Command& root) {
  const auto flags = std::make_shared<TournamentFlags>();
  Command command = root.subcommand("tournament", "Play a tournament's missing matches, and work out its standings",
                                    "ludostep tournament tournament.toml --out results");
  command.option("FILE", flags->file, "The tournament's TOML file").value_name("").required();
  command.option("--out", flags->out, "The folder for replays/, standings.csv and index.html")
      .value_name("DIR")
      .required();
  const Parameter list = command.flag("--list", flags->list, "Print the jobs still to do, one a line");
  command.option("--only", flags->only, "Play this job, if it is still to do; may be repeated")
      .value_name("JOB")
      .excludes(list);
  flags->batch.declare(command);
  command.json_flag(flags->json);
  command.action([flags] { return run_tournament(*flags); });
}

}  // namespace ludo
