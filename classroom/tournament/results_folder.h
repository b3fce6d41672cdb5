#pragma once

#include <set>

#include "classroom/tournament/standings.h"

namespace ludo {

/// A tournament's `--out` folder. Its file events.json lists each event's matches, so that an event that is finished
/// stays as it was played, whatever becomes of the players.
class ResultsFolder {
 public:
  /// Refuses a folder in which it would have to replace someone else's file.
  static Result<ResultsFolder> open(const std::filesystem::path& path);

  std::filesystem::path replays() const { return path_ / "replays"; }
  std::filesystem::path match_pages() const { return path_ / "pages"; }
  std::filesystem::path page() const { return path_ / "index.html"; }

  /// The tournament of that file, with its finished events as they were played. Those named in `again` are as the
  /// file now has them: call restart() next.
  Result<Tournament> load(const std::filesystem::path& file, TournamentContext context,
                          std::span<const std::string> again);
  /// Supersedes those events' replays, once it is clear that this machine can run their players.
  Result<void> restart(const Tournament& tournament, std::span<const std::string> events);
  /// Refuses to play a lost match of a finished event if its result could now be another.
  Result<void> check_playable(const Tournament& tournament, std::span<const Job* const> jobs) const;
  /// Call before any match is played.
  Result<void> save_schedule(const Tournament& tournament);
  /// Call once every match is played. All the events are then finished.
  Result<void> publish(const Tournament& tournament, const TournamentStandings& standings, bool with_pages);

 private:
  explicit ResultsFolder(std::filesystem::path path) : path_(std::move(path)) {}

  Result<void> read_record();
  void read_page(std::string_view html);
  bool is_finished(const std::string& event, const Schedule& schedule) const;

  std::filesystem::path path_;
  Schedules schedules_;
  std::set<std::string> published_;
  TermNames term_names_;
  std::string saved_;  // What events.json holds.
};

}  // namespace ludo
