#include <fmt/format.h>

#include "classroom/batch/match_pages.h"
#include "classroom/tournament/results_folder.h"
#include "platform/encoding.h"
#include "tools/cli/batch_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct TournamentFlags {
  std::string file;
  std::string out;
  std::vector<std::string> only;
  std::vector<std::string> replay;
  bool list = false;
  bool pages = false;
  bool json = false;
  BatchFlags batch;
};

Result<void> publish_standings(const TournamentFlags& flags, const Tournament& tournament, ResultsFolder& folder,
                               const Batch& batch, bool with_pages) {
  const Result<TournamentStandings> standings = work_out_standings(tournament, batch);
  LUDO_TRY(standings);
  LUDO_TRY(folder.publish(tournament, *standings, with_pages));
  if (flags.json) {
    for (const PlayerStanding& standing : standings->players) {
      print_json({{"name", standing.player->name},
                  {"points", standing.points},
                  {"played", standing.played},
                  {"wins", standing.wins},
                  {"rating", standing.rating.elo},
                  {"rating_error", standing.rating.error},
                  {"rank", standing.rank},
                  {"faults", standing.faults},
                  {"draws", standing.draws}});
    }
  } else {
    fmt::print("{}", terminal_table(standings_rows(tournament, *standings, StandingsForm::terminal)));
  }
  tell(i18n("the standings and every match are in %1", shown(folder.page())));
  return {};
}

Result<std::vector<Job>> named_jobs(const Tournament& tournament, std::span<const std::string> names) {
  std::map<std::string, const Job*> wanted;
  for (const std::string& name : names) wanted[name] = nullptr;
  for (const Job& job : tournament.jobs) {
    if (const auto found = wanted.find(job.name()); found != wanted.end()) found->second = &job;
  }
  std::vector<Job> jobs;
  for (const auto& [name, job] : wanted) {
    if (job == nullptr) return Error("there is no job \"%1\": --list prints those to do", plain_line(name, 200));
    jobs.push_back(*job);
  }
  return jobs;
}

void tell_notices(const Tournament& tournament) {
  std::vector<std::string> finished;
  for (const TournamentEvent& event : tournament.events) {
    if (event.finished) finished.push_back(event.name);
    for (const Text& notice : event.setup.notices) tell(i18n("%1: %2", event.name, notice));
  }
  if (finished.empty()) return;
  tell(i18n(
      "finished, and kept as played: %1. To play one again with the present players and set-up, add --replay EVENT",
      join(finished, ", ")));
}

Result<void> write_match_pages(const MatchPages& pages, std::span<const Job> jobs, const Batch& batch) {
  if (batch.progress) tell(i18n("writing the matches' web pages"));
  return write_pages(jobs.size(), batch, [&](std::size_t i) { return pages.write(jobs[i].replay(batch.folder)); });
}

/// `damaged` is as in TournamentContext.
Exit run_tournament(const TournamentFlags& flags, const std::set<std::string>& damaged = {}) {
  Result<ResultsFolder> folder = ResultsFolder::open(flags.out);
  if (!folder) return stop(folder.error());
  std::optional<MatchPages> pages;
  if (flags.pages) {
    Result<MatchPages> opened = MatchPages::open(folder->match_pages());
    if (!opened) return stop(opened.error());
    pages = *std::move(opened);
  }
  if (const Result<std::string> known = to_utf8("", flags.batch.zip_encoding); !known) return stop(known.error());
  TournamentContext context{!flags.batch.no_sandbox, flags.batch.roster_encoding, flags.batch.zip_encoding};
  context.damaged = damaged;
  const Result<Tournament> tournament = folder->load(flags.file, context, flags.replay);
  if (!tournament) return stop(tournament.error());
  if (const Result<void> restarted = folder->restart(*tournament, flags.replay); !restarted)
    return stop(restarted.error());

  const bool whole = flags.only.empty();
  const Result<std::vector<Job>> named = whole ? std::vector<Job>() : named_jobs(*tournament, flags.only);
  if (!named) return stop(named.error());
  const std::vector<Job>& jobs = whole ? tournament->jobs : *named;
  Batch batch = flags.batch.batch(folder->replays());
  if (!whole) batch.progress = {};
  const Result<std::vector<const Job*>> left = jobs_to_do(jobs, batch);
  if (!left) return stop(left.error(), Exit::failed);
  std::set<std::string> with_lost_match;
  for (const Job* job : *left) {
    if (job->settled) with_lost_match.insert(job->event);
  }
  if (damaged.empty() && !with_lost_match.empty()) return run_tournament(flags, with_lost_match);
  if (const Result<void> playable = folder->check_playable(*tournament, *left); !playable)
    return stop(playable.error());
  // Before a cluster plays, since an event that is finished no longer reads its hand-ins.
  for (const TournamentEvent& event : tournament->events) {
    for (const Text& notice : whole ? event.entries.notices : std::vector<Text>())
      tell(i18n("%1: %2", event.name, notice));
  }
  if (flags.list) {
    for (const Job* job : *left) {
      fmt::print("{}\n", flags.json ? json_line({{"job", job->name()}, {"event", job->event}, {"seed", job->seed}})
                                    : job->name());
    }
    return Exit::done;
  }

  if (whole) tell_notices(*tournament);
  if (const Result<void> saved = folder->save_schedule(*tournament); !saved) return stop(saved.error(), Exit::failed);
  const Exit played = flags.batch.play_left(*left, jobs.size(), batch);
  if (played != Exit::done) return played;
  // Without their pages, the standings are still published, but link to none.
  const Result<void> paged = pages ? write_match_pages(*pages, jobs, batch) : Result<void>();
  const Result<void> published =
      whole ? publish_standings(flags, *tournament, *folder, batch, pages && paged) : Result<void>();
  if (!published) return stop(published.error(), Exit::failed);
  return paged ? Exit::done : stop(paged.error(), Exit::failed);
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
  const Parameter only = command.option("--only", flags->only, "Play this job, if it is still to do; may be repeated")
                             .value_name("JOB")
                             .excludes(list);
  command.option("--replay", flags->replay, "Play this event again, with the present players; may be repeated")
      .value_name("EVENT")
      .excludes(only);
  command.flag("--pages", flags->pages, "Also write a web page of each match, linked from index.html");
  flags->batch.declare(command);
  command.json_flag(flags->json);
  command.action([flags] { return run_tournament(*flags); });
}

}  // namespace ludo
