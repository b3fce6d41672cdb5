#include <fmt/format.h>

#include "bots/runner/local_match.h"
#include "formats/maps/log_import.h"
#include "profiles/profile.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

constexpr const char* kImportedPlayer = "imported";

struct ImportFlags {
  std::string log;
  std::string record;
  std::string profile;
  bool json = false;
};

Result<ImportedMatch> read_log(const std::filesystem::path& path) {
  const Result<Bytes> text = read_file(path, kLogFileBytesMax);
  LUDO_TRY(text);
  Result<ImportedMatch> imported = Error("none of this program's games has logs to import");
  for (const LogImporter importer : log_importers()) {
    if (!imported) imported = importer(*text);
  }
  if (!imported) return Error("%1: %2", shown(path), imported.error().text());
  imported->setup.map_name = plain_line(path.stem().string(), kNameBytesMax);
  return imported;
}

Result<MatchState> open_imported(const ImportedMatch& imported, const Profile& profile) {
  const Result<const Game*> game = find_rules(imported.setup);
  LUDO_TRY(game);
  std::vector<SeatRequest> seats;
  seats.reserve(imported.seat_names.size());
  for (const std::string& name : imported.seat_names) seats.push_back({name, kImportedPlayer});
  return MatchState::open(local_header({*game, imported.setup}, true, seats, {profile.name, profile.identity.key()}));
}

Result<void> record_imported(const ImportedMatch& imported, MatchState& state, const Profile& profile,
                             const std::string& path) {
  Result<SoloRecorder> recorder = SoloRecorder::create(path, state.header(), profile.identity);
  LUDO_TRY(recorder);
  for (const std::vector<SeatOrder>& orders : imported.steps) {
    for (const ImportedMatch::Failure& failure : imported.failures) {
      if (failure.step != state.match().step()) continue;
      const SeatChange change{.seat = failure.seat,
                              .kind = SeatChange::Kind::fault,
                              .fault = failure.fault,
                              .reason = plain_line(failure.reason, kReasonBytesMax)};
      LUDO_TRY(state.apply(change));
      recorder->add(change);
    }
    LUDO_TRY(state.play(orders));
    recorder->add(Step{orders, state.match().hash()});
  }
  return recorder->finish(state);
}

void print_import(const MatchState& state, const std::optional<ImportedMatch::Divergence>& divergence, bool json) {
  if (json) {
    Json line = match_json(state);
    line["parts"] = divergence ? Json{{"turn", divergence->turn},
                                      {"seat", divergence->seat},
                                      {"field", divergence->field},
                                      {"recorded", divergence->recorded},
                                      {"replayed", divergence->replayed}}
                               : Json();
    return print_json(line);
  }
  print_match(state, false);
  if (!divergence) return fmt::print("Every turn agrees with the record.\n");
  fmt::print("It parts from the record in turn {} (counted from 0): {} of {} is {} in the record, and {} here.\n",
             divergence->turn, divergence->field, state.header().seats[divergence->seat].name, divergence->recorded,
             divergence->replayed);
}

Exit import_log_file(const ImportFlags& flags) {
  if (const Result<void> unused = check_unused(flags.record); !unused) return stop(unused.error());
  const Result<ImportedMatch> imported = read_log(flags.log);
  if (!imported) return stop(imported.error());
  for (const Text& notice : imported->notices) tell(i18n("%1: %2", shown(flags.log), notice));
  const Result<Profile> profile = open_profile(flags.profile);
  if (!profile) return stop(profile.error());
  Result<MatchState> state = open_imported(*imported, *profile);
  if (!state) return stop(state.error());
  const Result<void> recorded = record_imported(*imported, *state, *profile, flags.record);
  if (!recorded) return stop(recorded.error(), Exit::failed);
  print_import(*state, imported->divergence, flags.json);
  return imported->divergence ? Exit::failed : Exit::done;
}

}  // namespace

void add_import(Command& root) {
  const auto flags = std::make_shared<ImportFlags>();
  Command command = root.subcommand("import", "Turn a log of a course's referee into a replay, and compare the two",
                                    "ludostep import out.txt --record week8.replay");
  command.option("LOG", flags->log, "The referee's log").value_name("").required();
  command.option("--record", flags->record, "Write the replay to this file").value_name("FILE").required();
  command.option("--profile", flags->profile, "The folder with the key that seals the replay").value_name("DIR");
  command.json_flag(flags->json);
  command.action([flags] { return import_log_file(*flags); });
}

}  // namespace ludo
