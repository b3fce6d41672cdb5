#include "classroom/tournament/results_folder.h"

#include <algorithm>
#include <ranges>

#include "classroom/batch/drawn_seeds.h"
#include "classroom/batch/own_file.h"
#include "formats/common/shallow_json.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr std::size_t kResultsFileBytesMax = std::size_t{1} << 30;
constexpr const char* kRecordFile = "events.json";
constexpr const char* kRecordKey = "ludostep_events";
constexpr const char* kNamesKey = "students";
constexpr const char* kTableFile = "standings.csv";

bool is_sound(const Schedule& schedule) {
  return std::ranges::all_of(schedule, [&](const ScheduledMatch& match) {
    const auto is_name = [](const std::string& name) { return static_cast<bool>(check_name(name)); };
    return !match.players.empty() && match.players.size() <= kSeatsMax &&
           match.players.size() == schedule.front().players.size() && std::ranges::all_of(match.players, is_name);
  });
}

Schedule schedule_of(std::span<const Job> jobs) {
  Schedule schedule;
  for (const Job& job : jobs) schedule.push_back({job.seed, job.seat_names()});
  return schedule;
}

/// Whether these matches had one set-up, and one version of each program.
bool were_played_alike(std::span<const std::filesystem::path> replays) {
  std::optional<MatchSetup> setup;
  std::map<std::string, std::string> versions;
  for (const std::filesystem::path& replay : replays) {
    Result<Header> header = read_header(replay);
    if (!header) continue;  // Whoever wants its result will find out why.
    header->setup.seed = 0;
    header->setup.map_name.clear();
    if (!setup) setup = header->setup;
    if (setup != header->setup) return false;
    for (std::size_t seat = 0; seat < header->seats.size(); ++seat) {
      const std::string version = player_version(*header, seat);
      if (versions.emplace(header->seats[seat].name, version).first->second != version) return false;
    }
  }
  return true;
}

}  // namespace

Result<ResultsFolder> ResultsFolder::open(const std::filesystem::path& path) {
  ResultsFolder folder(path);
  // Replays that cannot be looked at must not be taken for matches still to play.
  std::error_code error;
  if (!std::filesystem::exists(folder.replays() / ".", error) && error) {
    return Error("cannot read the folder %1: %2", folder.replays().string(), error.message());
  }
  const Text cure = i18n("move it, or choose another --out");
  LUDO_TRY(has_own_file(path / kTableFile, "rank,name,points,played,wins,faults,rating,rating_error", cure));
  LUDO_TRY(has_own_file(folder.page(), kStandingsSubtitle, cure));
  LUDO_TRY(has_own_file(path / kRecordFile, kRecordKey, cure));
  if (file_exists(path / kRecordFile)) {
    LUDO_TRY(folder.read_record());
  } else if (file_exists(folder.page())) {
    const Result<Bytes> page = read_file(folder.page(), kResultsFileBytesMax);
    LUDO_TRY(page);
    folder.read_page(*page);
  }
  return folder;
}

Result<void> ResultsFolder::read_record() {
  const Result<Bytes> text = read_file(path_ / kRecordFile, kResultsFileBytesMax);
  LUDO_TRY(text);
  saved_ = *text;
  const Error damaged("%1 is damaged: remove it, and the finished events will be read from index.html",
                      (path_ / kRecordFile).string());
  const Result<nlohmann::json> record = parse_shallow_json(saved_);
  if (!record) return damaged;
  try {
    for (const nlohmann::json& event : record->at(kRecordKey)) {
      const auto name = event.at("name").get<std::string>();
      for (const nlohmann::json& match : event.at("matches")) {
        if (!match.at(0).is_number_unsigned()) return damaged;
        schedules_[name].push_back({match.at(0).get<std::uint64_t>(), match.at(1).get<std::vector<std::string>>()});
      }
      if (!is_sound(schedules_[name])) return damaged;
      if (event.at("published").get<bool>()) published_.insert(name);
    }
    term_names_ = record->value(kNamesKey, TermNames());
    if (!std::ranges::all_of(term_names_,
                             [](const auto& each) { return !each.first.empty() && check_name(each.second); }))
      return damaged;
  } catch (const nlohmann::json::exception&) {
    return damaged;
  }
  return {};
}

/// Release 1.0 kept no events.json, but its page has a section for each event, with a link to each replay that counted.
void ResultsFolder::read_page(std::string_view html) {
  constexpr std::string_view kLink = "<a href=\"";
  for (std::size_t start = html.find("<details>"); start != html.npos; start = html.find("<details>", start + 1)) {
    const std::string_view section = html.substr(start, html.find("</details>", start) - start);
    std::string event;
    Schedule schedule;
    bool whole = section.find("<tr><td>not played") == html.npos;
    for (std::size_t link = section.find(kLink); link != html.npos; link = section.find(kLink, link)) {
      link += kLink.size();
      const std::filesystem::path file = section.substr(link, section.find('"', link) - link);
      if (file.extension() != ".replay") continue;
      const Result<Header> header = read_header(replays() / file.filename());
      if (header && job_name(event_of(*header), header->setup.seed, header->seat_names()) == file.stem()) {
        event = event_of(*header);
        schedule.push_back({header->setup.seed, header->seat_names()});
      } else {
        whole = false;
      }
    }
    if (schedule.empty()) continue;
    published_.insert(event);
    if (whole && is_sound(schedule)) schedules_[event] = std::move(schedule);
  }
}

bool ResultsFolder::is_finished(const std::string& event, const Schedule& schedule) const {
  const bool published = published_.contains(event);
  std::vector<std::filesystem::path> files;
  // From the end, where the matches still to do usually are.
  for (const ScheduledMatch& match : std::views::reverse(schedule)) {
    files.push_back(replays() / (job_name(event, match.seed, match.players) + ".replay"));
    // A published event may have lost some replays. Any other, such as one played job by job, needs them all.
    if (file_exists(files.back()) == published) return published;
  }
  return !published && !files.empty() && were_played_alike(files);
}

Result<Tournament> ResultsFolder::load(const std::filesystem::path& file, TournamentContext context,
                                       std::span<const std::string> again) {
  const auto starts_afresh = [&](const std::string& event) { return std::ranges::find(again, event) != again.end(); };
  context.out = path_;
  context.term_names = term_names_;
  for (const auto& [event, schedule] : schedules_) {
    if (!starts_afresh(event) && is_finished(event, schedule)) context.finished.emplace(event, schedule);
  }
  Result<Tournament> tournament = read_tournament(file, context);
  LUDO_TRY(tournament);
  std::vector<std::string> names;
  for (const TournamentEvent& event : tournament->events) names.push_back(event.name);
  for (const std::string& name : again) {
    if (std::ranges::find(names, name) != names.end()) continue;
    return Error(R"(there is no event "%1"; did you mean "%2"?)", plain_line(name, 64), nearest_word(name, names));
  }
  for (TournamentEvent& event : tournament->events) {
    const std::span<Job> jobs = std::span(tournament->jobs).subspan(event.first_job, event.end_job - event.first_job);
    if (!schedules_.contains(event.name) && !starts_afresh(event.name)) {
      event.finished = is_finished(event.name, schedule_of(jobs));
    }
    if (!event.finished) published_.erase(event.name);
    for (Job& job : jobs) job.settled = event.finished;
  }
  return tournament;
}

Result<void> ResultsFolder::restart(const Tournament& tournament, std::span<const std::string> events) {
  if (events.empty()) return {};
  std::vector<const Job*> jobs;
  for (const Job& job : tournament.jobs) {
    if (std::ranges::find(events, job.event) != events.end()) jobs.push_back(&job);
  }
  LUDO_TRY(check_jobs(jobs));
  for (const Job* job : jobs) LUDO_TRY(job->supersede(replays()));
  return save_schedule(tournament);
}

Result<void> ResultsFolder::check_playable(const Tournament& tournament, std::span<const Job* const> jobs) const {
  std::set<std::string> checked;
  for (const Job* lost : jobs) {
    if (!lost->settled || !checked.insert(lost->event).second) continue;
    const auto has_changed = [&](const Job& job) {
      const Result<std::optional<MatchState>> played = job.result(replays());
      // Such a player has only a name.
      const auto has_left = [](const Contender* player) { return player->player.is_human(); };
      return std::ranges::any_of(job.seats, has_left) || (played && *played && !job.is_up_to_date((*played)->header()));
    };
    const TournamentEvent& event = *std::ranges::find(tournament.events, lost->event, &TournamentEvent::name);
    if (std::ranges::none_of(tournament.jobs_of(event), has_changed)) continue;
    return Error(
        "%1 is missing or damaged, and the players or the set-up of \"%2\" have changed since it was played: put the "
        "file back, or play the whole event again with --replay \"%2\"",
        lost->replay(replays()).string(), event.name);
  }
  return {};
}

Result<void> ResultsFolder::save_schedule(const Tournament& tournament) {
  for (const TournamentEvent& event : tournament.events)
    schedules_[event.name] = schedule_of(tournament.jobs_of(event));
  nlohmann::json events = nlohmann::json::array();
  for (const auto& [name, schedule] : schedules_) {
    nlohmann::json matches = nlohmann::json::array();
    for (const ScheduledMatch& match : schedule) matches.push_back(nlohmann::json::array({match.seed, match.players}));
    events.push_back({{"name", name}, {"published", published_.contains(name)}, {"matches", std::move(matches)}});
  }
  nlohmann::json record{{kRecordKey, std::move(events)}};
  if (!tournament.term_names.empty()) record[kNamesKey] = tournament.term_names;
  std::string text = record.dump() + "\n";
  if (text == saved_) return {};
  saved_ = std::move(text);
  return replace_file(path_ / kRecordFile, saved_);
}

Result<void> ResultsFolder::publish(const Tournament& tournament, const TournamentStandings& standings,
                                    bool with_pages) {
  for (const TournamentEvent& event : tournament.events) {
    published_.insert(event.name);
    LUDO_TRY(DrawnSeeds(path_, event.name).mark_shown(event.players));
  }
  LUDO_TRY(save_schedule(tournament));
  std::string csv;
  for (const Row& row : standings_rows(tournament, standings, StandingsForm::csv)) csv += csv_row(row);
  LUDO_TRY(
      replace_file(page(), standings_html(tournament, standings, with_pages), OutputFile::Access::shared, Sync::skip));
  // Last, since on Windows a spreadsheet that has it open forbids this.
  return replace_file(path_ / kTableFile, csv, OutputFile::Access::shared, Sync::skip);
}

}  // namespace ludo
