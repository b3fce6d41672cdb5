// What can happen at a table, in the first game of the registry, and files that are not sound.

#include <fmt/format.h>

#include "replays/format/frames.h"
#include "replays/sidecars/bot_log.h"
#include "replays/sidecars/desync_report.h"
#include "replays/sidecars/step_notes.h"
#include "tests/frozen/maker/scribe.h"
#include "tests/net/simulator/cheats.h"

namespace ludo::frozen {
namespace {

std::string in_format(std::string_view folder, std::string_view name) {
  return fmt::format("{}/format-{}/{}.replay", folder, kFormatVersion, name);
}

/// A seatless host, and a machine for each of four seats.
Header table_header(std::uint64_t seed) {
  Header header =
      practice_header({all_games().front()->name, 4, seed}, {"human", "cmd:python3 bot.py", "human", "bot:best"});
  const std::array names{"Nord-Est é", "東", "=1+1", "<b>a\"b,c</b>"};
  for (Seat seat = 0; seat < 4; ++seat) {
    header.machines.push_back({names.at(seat), practice_key(seat + 1).key()});
    header.seats[seat].name = names.at(seat);
    header.seats[seat].machine = seat + 1;
  }
  header.seed_chosen = false;
  header.has_password = true;
  header.stand_in_after_s = 60;
  header.labels = {{"event", "week 1"}};
  return header;
}

void add_notes_and_log(const std::filesystem::path& replay) {
  sure(add_step_note(replay, {0, "The deal"}));
  sure(add_step_note(replay, {12, "Pourquoi déjà ? 12: no"}));
  BotLogWriter log(replay, 1, 1000);
  log.append({1, BotLogLine::Kind::log, "thinking…"});
  log.append({2, BotLogLine::Kind::refused, "not now"});
  log.append({3, BotLogLine::Kind::referee, "its log is full"});
}

void add_comings_and_goings(const Release& release) {
  const Header header = table_header(1);
  Scribe scribe(header);
  const std::vector<std::vector<Entry>> happenings{
      {Chat{1, "", "Bonne chance, 你好"}, Chat{0, "A spectator", "<i>Go on</i>"}},
      {SeatChange{.by = 1, .seat = 0, .kind = SeatChange::Kind::hint}},
      {MembershipChange{2, MembershipChange::Kind::silent},
       SeatChange{.by = 0, .seat = 1, .kind = SeatChange::Kind::stand_in}},
      {MembershipChange{2, MembershipChange::Kind::back}},
      {SeatChange{.by = 3, .seat = 2, .kind = SeatChange::Kind::resigned},
       MembershipChange{3, MembershipChange::Kind::left}}};
  const Seat first = scribe.match().to_play().front();
  const std::vector<SeatOrder> by_another{{first, Origin::substitute, scribe.match().timeout_order(first)}};
  const std::unique_ptr<AnyMatch> after = scribe.match().clone();
  sure(after->apply(by_another));
  scribe.add(Step{by_another, after->hash()});
  for (const std::vector<Entry>& entries : happenings) {
    for (const Entry& entry : entries) scribe.add(entry);
    scribe.play(4);
    scribe.seal(0);
  }
  release.add_replay(in_format("tables", "comings-and-goings"), scribe.finish(), add_notes_and_log);

  Header branched = header;
  branched.parent = Parent{match_id(header), "comings-and-goings.replay", 10};
  Scribe branch(branched);
  for (Step step : std::span(scribe.steps()).first(10)) {
    for (SeatOrder& order : step.orders) order.origin = Origin::inherited;
    branch.add(step);
  }
  release.add_replay(in_format("tables", "branch"), branch.finish());
}

void add_fork(const Release& release) {
  Scribe scribe(table_header(2));
  scribe.play(8);
  scribe.add(fault_entry(table_header(2), 0, Fault::out_of_time, i18n("out of time: no answer within %1 ms", 50)));
  scribe.add(Fork{MachineSet::first(2)});
  for (Seat seat = 1; seat < 4; ++seat) scribe.add(SeatChange{.seat = seat, .kind = SeatChange::Kind::stand_in});
  release.add_replay(in_format("tables", "fork"), scribe.finish());
}

void add_take_back(const Release& release) {
  Header header = practice_header({all_games().front()->name, 2, 4}, {"human", "bot:easy"});
  header.labels = {{"hints", "off"}};
  Scribe scribe(header);
  scribe.play(4);
  scribe.add(SeatChange{.kind = SeatChange::Kind::paused});
  scribe.add(SeatChange{.kind = SeatChange::Kind::took_back});
  release.add_replay(in_format("tables", "take-back"), scribe.finish());
}

/// Real sessions, on a simulated network.
void add_desync(const Release& release, std::string_view name, const InjectedDesync& injected_desync) {
  SimulatedLan lan({.setup = {all_games().front()->name, 3, 3},
                    .resign_from_step = UINT32_MAX,
                    .injected_desyncs = {{1, injected_desync}}});
  lan.run_until([&] { return lan[0].ended(); });
  release.add_replay(in_format("tables", name), lan[0].file, [&](const std::filesystem::path& replay) {
    for (const DesyncNote& note : lan[0].reports) {
      sure(write_new_file(desync_report_path(replay, note.step), desync_report(*lan[0].header, note)));
    }
  });
}

/// Each game, with a machine that dies, and each way to cheat.
void add_face_down(const Release& release, const Game& game) {
  const auto record = [&](const std::string& name, const std::function<void(SimulatedLan&)>& befall) {
    SimulatedLan lan({.setup = {game.name, std::min(3, game.seats_max), 3},
                      .face_down = true,
                      .think_ms = 50,
                      .resign_from_step = 20,
                      .player = "human"});
    befall(lan);
    if (!lan.run_until([&] { return lan[0].ended(); }, 600'000)) throw std::runtime_error(name + " does not end");
    release.add_replay(in_format("tables", "face-down-" + name), lan[0].file);
  };
  record(game.name, [](SimulatedLan& lan) {
    lan.play_until_step(4);
    if (lan.size() > 2) lan.crash(1);
  });
  if (game.traits.deals) {
    record(game.name + "-stacked", [](SimulatedLan& lan) { make_dishonest(lan, 1, Cheat::stacks_the_deck); });
    record(game.name + "-false-card", [](SimulatedLan& lan) { make_dishonest(lan, 1, Cheat::plays_a_false_card); });
  } else if (game.traits.countless_orders) {
    record(game.name + "-withheld", [](SimulatedLan& lan) { make_dishonest(lan, 1, Cheat::withholds); });
    record(game.name + "-forfeit", [](SimulatedLan& lan) { pledge_an_illegal_order(lan, 1, 2); });
  }
}

/// One for each verdict, since scripts act on them.
void add_unsound(const Release& release) {
  const Header header = table_header(3);
  Scribe scribe(header);
  const Bytes sound = scribe.finish();
  const auto changed = [&](std::size_t place, std::string_view bytes) {
    return Bytes(sound).replace(place, bytes.size(), bytes);
  };
  release.add_replay(in_format("unsound", "cut"), sound.substr(0, sound.size() / 2));
  release.add_replay(in_format("unsound", "damaged"), changed(sound.size() / 2, "damage"));
  release.add_replay(in_format("unsound", "too-new"), changed(kMagic.size(), "\xff\xff"));
  release.add_replay(in_format("unsound", "not-a-replay"), "Something else.\n");
  release.add_replay(in_format("unsound", "forged"), Scribe(header, {practice_key(99)}).finish());
  Recording diverged(header);
  diverged.append(scribe.steps()[0]);
  diverged.append(Step{scribe.steps()[1].orders, Hash()});
  release.add_replay(in_format("unsound", "diverged"), diverged.bytes());
}

}  // namespace

void add_table_replays(const Release& release) {
  add_comings_and_goings(release);
  add_fork(release);
  add_take_back(release);
  add_desync(release, "desync-repaired", {.step = 4});
  add_desync(release, "desync-set-aside", {.step = 4, .every_time = true});
  for (const Game* game : all_games()) add_face_down(release, *game);
  add_unsound(release);
}

}  // namespace ludo::frozen
