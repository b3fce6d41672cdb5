#include <fmt/format.h>

#include "arena/local_match.h"
#include "arena/maps/log_import.h"
#include "replays/profile.h"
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
  Result<ImportedMatch> imported = refuse("none of this program's games has logs to import");
  for (const LogImporter importer : log_importers()) {
    if (!imported) imported = importer(*text);
  }
  if (!imported) return refuse("%1: %2", shown(path), imported.error().text());
  imported->setup.map_name = plain_line(path.stem().string(), kNameBytesMax);
  return imported;
}

Result<Ledger> open_imported(const ImportedMatch& imported, const Profile& profile) {
  const Result<const Game*> game = find_rules(imported.setup);
  LUDO_TRY(game);
  std::vector<Entrant> entrants;
  entrants.reserve(imported.seat_names.size());
  for (const std::string& name : imported.seat_names) entrants.push_back({name, kImportedPlayer});
  return Ledger::open(local_header({*game, imported.setup}, true, entrants, {profile.name, profile.identity.key()}));
}

Result<void> record_imported(const ImportedMatch& imported, Ledger& ledger, const Profile& profile,
                             const std::string& path) {
  Result<SoloRecorder> recorder = SoloRecorder::create(path, ledger.header(), profile.identity);
  LUDO_TRY(recorder);
  for (const std::vector<SeatOrder>& orders : imported.steps) {
    for (const ImportedMatch::Failure& failure : imported.failures) {
      if (failure.step != ledger.match().step()) continue;
      const SeatChange change{.seat = failure.seat,
                              .kind = SeatChange::Kind::fault,
                              .fault = failure.fault,
                              .reason = plain_line(failure.reason, kReasonBytesMax)};
      LUDO_TRY(ledger.apply(change));
      recorder->add(change);
    }
    LUDO_TRY(ledger.play(orders));
    recorder->add(Step{orders, ledger.match().hash()});
  }
  return recorder->finish(ledger);
}

void print_import(const Ledger& ledger, const std::optional<ImportedMatch::Parting>& parting, bool json) {
  if (json) {
    Json line = match_json(ledger);
    line["parts"] = parting ? Json{{"turn", parting->turn},
                                   {"seat", parting->seat},
                                   {"field", parting->field},
                                   {"recorded", parting->recorded},
                                   {"replayed", parting->replayed}}
                            : Json();
    return print_json(line);
  }
  print_match(ledger, false);
  if (!parting) return fmt::print("Every turn agrees with the record.\n");
  fmt::print("It parts from the record in turn {} (counted from 0): {} of {} is {} in the record, and {} here.\n",
             parting->turn, parting->field, ledger.header().seats[parting->seat].name, parting->recorded,
             parting->replayed);
}

Exit import_log_file(const ImportFlags& flags) {
  if (const Result<void> unused = check_unused(flags.record); !unused) return stop(unused.error());
  const Result<ImportedMatch> imported = read_log(flags.log);
  if (!imported) return stop(imported.error());
  for (const Text& notice : imported->notices) tell(say("%1: %2", shown(flags.log), notice));
  const Result<Profile> profile = open_profile(flags.profile);
  if (!profile) return stop(profile.error());
  Result<Ledger> ledger = open_imported(*imported, *profile);
  if (!ledger) return stop(ledger.error());
  const Result<void> recorded = record_imported(*imported, *ledger, *profile, flags.record);
  if (!recorded) return stop(recorded.error(), Exit::failed);
  print_import(*ledger, imported->parting, flags.json);
  return imported->parting ? Exit::failed : Exit::done;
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
