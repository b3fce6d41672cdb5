#include "tools/cli/table_report.h"

#include <cstdio>

#include "replays/desync_report.h"
#include "tools/cli/printing.h"

namespace ludo {

void TableReport::event(const Json& json, const Text& words) const {
  if (!json_) return tell(words);
  print_json(json);
  std::fflush(stdout);
}

void TableReport::add_entry(const Entry& entry) const {
  const Header& header = ledger_->header();
  const Text words = describe_entry(header, entry);
  visit_with(
      entry,
      [&](const Presence& presence) {
        Json json{{"event", presence.kind == Presence::Kind::back ? "back" : "away"},
                  {"name", header.machines[presence.machine].name}};
        if (presence.kind == Presence::Kind::set_aside) json["set_aside"] = true;
        event(json, words);
      },
      [&](const Fork& fork) { event({{"event", "fork"}, {"names", header.names_of(fork.kept)}}, words); },
      [](const DesyncNote&) {},
      [&](const auto&) {
        if (!words.empty()) tell(words);
      });
}

void TableReport::add_desync(const DesyncNote& note, const std::filesystem::path& replay) const {
  const Header& header = ledger_->header();
  Json fields = Json::array();
  for (const FieldDifference& field : note.fields) {
    Json values = Json::object();
    for (std::size_t i = 0; i < field.values.size(); ++i)
      values[header.machines[note.witnesses[i].machine].name] = field.values[i];
    fields.push_back({{"path", field.path}, {"values", values}});
  }
  const std::filesystem::path report = desync_report_path(replay, note.step);
  event({{"event", "desync"},
         {"step", note.step},
         {"minority", header.names_of(note.minority)},
         {"fields", fields},
         {"report", report.string()}},
        say("%1The report is saved as %2", desync_report(header, note), shown(report)));
  for (const std::string& name : header.names_of(note.repaired))
    event({{"event", "repaired"}, {"name", name}}, say("%1 is repaired", name));
}

void TableReport::add(const TableUpdate& update) {
  const TableStatus& now = update.status;
  if (now.port != status_.port) {
    if (json_ || hosting_) event({{"event", "listening"}, {"port", now.port}}, say("listening on port %1", now.port));
  }
  if (update.lobby) {
    const auto open = update.lobby->open_seats();
    if (std::exchange(open_seats_, open) != open && open > 0)
      tell(say("waiting for players: %1 of %2 seats are open", open, update.lobby->seats.size()));
  }
  if (update.header) {
    ledger_ = *Ledger::open(*update.header);
    event({{"event", "started"}}, now.machine
                                      ? say("the match has started: %1", join(update.header->seat_names(), ", "))
                                      : say("watching %1", join(update.header->seat_names(), ", ")));
  }
  for (const Entry& entry : update.entries) {
    std::ignore = ledger_->apply(entry);
    if (!update.header) add_entry(entry);
  }
  for (const DesyncNote& note : update.reports) add_desync(note, now.replay);
  for (const Text& message : update.messages)
    tell(ledger_ ? message.str(ledger_->header().seat_names()) : message.str());

  // The host sequences at first, which is no news.
  if (now.sequencer && std::exchange(sequencer_, now.sequencer).value_or(0) != now.sequencer) {
    const std::string& name = ledger_->header().machines[*now.sequencer].name;
    event({{"event", "sequencer"}, {"name", name}}, say("%1 now sequences the match", name));
  }
  if (now.phase == TableStatus::Phase::paused && status_.phase != now.phase) {
    const std::string silent = join(ledger_->header().names_of(now.silent), ", ");
    event({{"event", "paused"}}, silent.empty() ? say("paused: there is no majority")
                                                : say("paused: there is no majority without %1", silent));
  }
  if (now.phase == TableStatus::Phase::playing && status_.phase == TableStatus::Phase::paused)
    event({{"event", "resumed"}}, say("resumed"));
  status_ = now;
}

Exit TableReport::conclude() const {
  if (!status_.stop_reason.empty()) tell(status_.stop_reason);
  if (!ledger_) return Exit::failed;
  print_match(*ledger_, json_);
  if (status_.write_failed)
    return stop(refuse("the replay %1 could not be written", shown(status_.replay)), Exit::failed);
  if (status_.phase == TableStatus::Phase::finished) {
    tell(say("the replay is %1", shown(status_.replay)));
    return Exit::done;
  }
  return stop(refuse("the match is saved after step %1. To carry on: ludostep host --resume %2",
                     ledger_->match().step(), shown(status_.replay)),
              Exit::failed);
}

}  // namespace ludo
