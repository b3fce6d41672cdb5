#include "tools/cli/table_report.h"

#include <cstdio>

#include "replays/sidecars/desync_report.h"
#include "tools/cli/printing.h"
#include "tools/cli/series_report.h"

namespace ludo {

void TableReport::event(const Json& json, const Text& words) const {
  if (!json_) return tell(words);
  print_json(json);
  std::fflush(stdout);
}

void TableReport::add_entry(const Entry& entry) const {
  const Header& header = state_->header();
  const Text words = describe_entry(header, entry);
  visit_with(
      entry,
      [&](const MembershipChange& change) {
        Json json{{"event", change.kind == MembershipChange::Kind::back ? "back" : "away"},
                  {"name", header.machines[change.machine].name}};
        if (change.kind == MembershipChange::Kind::set_aside) json["set_aside"] = true;
        event(json, words);
      },
      [&](const Fork& fork) { event({{"event", "fork"}, {"names", header.names_of(fork.kept)}}, words); },
      [](const DesyncNote&) {},
      [&](const auto&) {
        if (!words.empty()) tell(words);
      });
}

void TableReport::add_desync(const DesyncNote& note, const std::filesystem::path& replay) const {
  const Header& header = state_->header();
  Json fields = Json::array();
  for (const FieldDifference& field : note.fields) {
    Json values = Json::object();
    for (std::size_t i = 0; i < field.values.size(); ++i)
      values[header.machines[note.hashes[i].machine].name] = field.values[i];
    fields.push_back({{"path", field.path}, {"values", values}});
  }
  const std::filesystem::path report = desync_report_path(replay, note.step);
  event({{"event", "desync"},
         {"step", note.step},
         {"minority", header.names_of(note.minority)},
         {"fields", fields},
         {"report", report.string()}},
        i18n("%1The report is saved as %2", desync_report(header, note), shown(report)));
  for (const std::string& name : header.names_of(note.repaired))
    event({{"event", "repaired"}, {"name", name}}, i18n("%1 is repaired", name));
}

void TableReport::add(const NodeUpdate& update) {
  const NodeStatus& now = update.status;
  if (now.port != status_.port) {
    if (json_ || hosting_) event({{"event", "listening"}, {"port", now.port}}, i18n("listening on port %1", now.port));
  }
  if (update.lobby) {
    const Text secrecy = update.lobby->secrecy_line();
    if (std::exchange(secrecy_, secrecy.str()) != secrecy.str() && !secrecy.empty())
      tell(i18n("the next match: %1", secrecy));
    const auto open = update.lobby->open_seats();
    if (std::exchange(open_seats_, open) != open && open > 0)
      tell(i18n("waiting for players: %1 of %2 seats are open", open, update.lobby->seats.size()));
  }
  for (const ChatLine& line : update.chat) {
    if (line.text.empty() && has_played_) tell(line.words());
  }
  if (update.table) table_ = *update.table;
  if (update.header) {
    state_ = *MatchState::open(*update.header);
    takes_part_ = now.machine.has_value();
    event({{"event", "started"}}, now.machine
                                      ? i18n("the match has started: %1", join(update.header->seat_names(), ", "))
                                      : i18n("watching %1", join(update.header->seat_names(), ", ")));
  }
  if (update.cards) state_->learn(*update.cards);
  for (const Entry& entry : update.entries) {
    std::ignore = state_->apply(entry);
    if (!update.header) add_entry(entry);
  }
  for (const DesyncNote& note : update.reports) add_desync(note, now.replay);
  for (const Text& message : update.messages) tell(state_ ? message.str(state_->header().seat_names()) : message.str());

  // The host leads at first, which is no news.
  if (now.leader && std::exchange(leader_, now.leader).value_or(0) != now.leader) {
    const std::string& name = state_->header().machines[*now.leader].name;
    event({{"event", "sequencer"}, {"name", name}}, i18n("%1 now leads the match", name));
  }
  if (now.phase == NodeStatus::Phase::paused && status_.phase != now.phase) {
    const std::string silent = join(state_->header().names_of(now.silent), ", ");
    event({{"event", "paused"}}, silent.empty() ? i18n("paused: there is no majority")
                                                : i18n("paused: there is no majority without %1", silent));
  }
  if (now.phase == NodeStatus::Phase::playing && status_.phase == NodeStatus::Phase::paused)
    event({{"event", "resumed"}}, i18n("resumed"));
  status_ = now;
  if (now.phase != NodeStatus::Phase::finished || !now.goes_on) return;
  print_result();
  state_.reset();
  leader_.reset();
  has_played_ = true;
}

void TableReport::print_result() {
  print_series_match(*state_, table_, json_);
  std::fflush(stdout);
  lost_a_replay_ = lost_a_replay_ || status_.write_failed;
  if (status_.write_failed) {
    tell(Error("the replay %1 could not be written", shown(status_.replay)).text());
  } else if (status_.phase == NodeStatus::Phase::finished) {
    tell(i18n("the replay is %1", shown(status_.replay)));
  }
}

bool TableReport::may_resume() const {
  const bool is_unfinished = state_ && !state_->ended();
  return takes_part_ && !status_.write_failed && (is_unfinished || !table_.series.to_come.empty());
}

Exit TableReport::conclude() {
  if (!status_.stop_reason.empty()) tell(status_.stop_reason);
  if (!state_ && !has_played_) return Exit::failed;
  if (state_) print_result();
  const Series& series = table_.series;
  const bool is_unfinished = state_ && !state_->ended();
  if (status_.write_failed || (!is_unfinished && series.to_come.empty()))
    return lost_a_replay_ ? Exit::failed : Exit::done;
  const Text place = is_unfinished ? i18n("the match is saved after step %1", state_->match().step())
                                   : i18n("the series stops after match %1 of %2", series.number(), series.length());
  return stop(
      may_resume() ? Error("%1. To carry on: ludostep host --resume %2", place, shown(status_.replay)) : Error(place),
      Exit::failed);
}

}  // namespace ludo
