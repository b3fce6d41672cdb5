// Every release has profiles of its own: a plain one with a history, a locked one, their exports, and two that share
// a saved match.

#include <fmt/format.h>

#include <QSettings>

#include "net/node/match_files.h"
#include "profiles/known_players.h"
#include "replays/format/frames.h"
#include "tests/frozen/corpus/history_record.h"
#include "tests/frozen/maker/scribe.h"
#include "tests/net/simulator/simulated_lan.h"

namespace ludo::frozen {
namespace {

void freeze_replay(const std::filesystem::path& file, ByteView bytes) {
  sure(write_new_file(file, bytes));
  write_record(file, replay_record(file));
}

Profile add_profile(const std::filesystem::path& folder, const ProfileDetails& details, const std::string& passphrase) {
  Profile profile = sure(create_profile(details, passphrase, folder));
  KnownPlayers known(folder);
  sure(known.trust({"Rival", practice_key(1).key()}));
  sure(known.trust({"東", practice_key(2).key()}));
  const std::filesystem::path exported = folder.string() + ".ludoprofile";
  sure(export_profile(folder, exported));
  for (const std::filesystem::path& path : {folder, exported})
    write_record(path, profile_record(sure(read_card(folder))));
  return profile;
}

/// A match of each game against a person on another machine, one against a bot, and one that is left unfinished.
void add_history(const Profile& profile) {
  std::uint64_t seed = 0;
  const auto play = [&](const Game& game, const std::string& rival, std::size_t bytes_max) {
    Header header = practice_header({game.name, 2, ++seed}, {"human", rival});
    header.machines = {{profile.name, profile.identity.key()}, {"Rival", practice_key(1).key()}};
    header.seats[0].name = profile.name;
    header.seats[1].name = "Rival";
    header.seats[1].machine = 1;
    freeze_replay(profile.replays_folder() / replay_file_name(header),
                  Scribe(header, {profile.identity}).finish(bytes_max));
  };
  for (const Game* game : all_games()) play(*game, "human", 16'000);
  play(*all_games().front(), "bot:random", 16'000);
  play(*all_games().front(), "human", 200);
  write_record(history_file(profile), history_record(sure(read_history(profile))));
}

void add_settings(const Profile& profile) {
  QSettings settings(QString::fromStdString(profile.folder / "settings.ini"), QSettings::IniFormat);
  settings.setValue("light_theme", true);
  settings.setValue("less_motion", true);
  settings.setValue("language", "fr");
}

/// A journal opens with its replay's whole path, which should not be that of whoever made the corpus.
void give_journals_a_neutral_path(const Profile& profile) {
  for (const auto& journal : std::filesystem::directory_iterator(profile.folder / "journals")) {
    const Bytes written = sure(read_file(journal.path(), kFrameBytesMax));
    Bytes neutral;
    append_frame(neutral, "/nonexistent/saved.replay");
    sure(replace_file(journal.path(), neutral + written.substr(read_frame(written).size)));
  }
}

/// Both machines of a match stop between a vote and its decision.
void add_saved_match(const std::filesystem::path& folder) {
  SimulatedLan lan({.setup = {all_games().front()->name, 2, 4}, .resign_from_step = UINT32_MAX});
  lan.play_until_step(10);
  if (!lan.run_until([&] { return sure(decode_hard_state(*lan[0].journal)).voted.has_value(); })) {
    throw std::runtime_error("no vote was under way");
  }
  for (int node = 0; node < lan.size(); ++node) {
    const std::filesystem::path own = folder / std::to_string(node);
    sure(write_new_file(own / "key", to_hex(lan[node].identity.seed()) + "\n"));
    const Profile profile = sure(open_profile(own));
    MatchFiles files(profile, {profile.identity}, own / "saved.replay");
    sure(files.open(*lan[node].header));
    Effects effects;
    effects.journal = lan[node].journal;
    files.write(lan[node].file, effects);
    files.close(lan[node].file, false);
    give_journals_a_neutral_path(profile);
    write_record(files.replay(), replay_record(files.replay()));
  }
}

}  // namespace

void add_profiles(const Release& release) {
  const std::filesystem::path folder = release.folder / "profiles";
  if (file_exists(folder)) return;
  const Profile plain = add_profile(folder / "plain", {"Player é", "#56b4f0", "player@example.org"}, "");
  add_history(plain);
  add_settings(plain);
  add_profile(folder / "locked", {"Locked", "#f47a72", ""}, kPassphrase);
  add_saved_match(folder / "saved");
}

}  // namespace ludo::frozen
