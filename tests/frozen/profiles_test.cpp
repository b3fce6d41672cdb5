#include "net/node/match_files.h"
#include "tests/frozen/frozen_support.h"
#include "tests/net/simulator/simulated_lan.h"

namespace ludo::frozen {
namespace {

void expect_to_sign_in(const std::filesystem::path& folder, const nlohmann::json& recorded) {
  EXPECT_EQ(profile_record(must(read_card(folder))), recorded);
  const bool locked = recorded.at("locked");
  EXPECT_EQ(to_hex(must(unlock_profile(folder, locked ? kPassphrase : "")).identity.key()),
            recorded.at("key").get<std::string>());
  if (locked) {
    EXPECT_FALSE(unlock_profile(folder, "another"));
  }
}

TEST(FrozenProfiles, SignInWithTheSameKeyAndKnowTheSamePlayers) {
  for (std::filesystem::path folder : frozen_files(".ludoprofile")) {
    SCOPED_TRACE(folder.replace_extension());
    expect_to_sign_in(FolderCopy(folder).path(), read_record(folder));
  }
}

TEST(FrozenProfiles, ExportsAreImportedWhole) {
  for (const std::filesystem::path& file : frozen_files(".ludoprofile")) {
    SCOPED_TRACE(file);
    const ScratchFolder scratch;
    expect_to_sign_in(must(import_profile(file, scratch / "imported")).folder, read_record(file));
  }
}

/// Gives a simulated machine what a real one would find in that profile.
void restore(SimulatedLan::Host& node, const std::filesystem::path& folder) {
  const FolderCopy copy(folder);
  const Profile profile = must(open_profile(copy.path()));
  node.identity = profile.identity;
  node.header = must(read_header(copy / "saved.replay"));
  node.file = must(read_file(copy / "saved.replay", 1 << 20));
  MatchFiles files(profile, must(lease_key_of(profile, *node.header)), copy / "saved.replay");
  const Saved saved = must(files.open(*node.header));
  ASSERT_TRUE(saved.journal) << "the journal in " << folder << " is not found, or cannot be read";
  node.journal = encode_hard_state(*saved.journal);
}

TEST(FrozenProfiles, ASavedMatchIsResumedFromItsJournalsAndPlayedToItsEnd) {
  int resumed = 0;
  for (const std::filesystem::path& file : frozen_files(".replay")) {
    if (!file.string().ends_with("/saved/0/saved.replay")) continue;
    SimulatedLan lan({.setup = {must(read_header(file)).setup.game, 2}});
    for (int node = 0; node < lan.size(); ++node) {
      lan.crash(node);
      restore(lan[node], file.parent_path().parent_path() / std::to_string(node));
      lan.resume(node);
    }
    ASSERT_TRUE(lan.play_to_end()) << file;
    EXPECT_EQ(verdict_name(verify_replay(lan[0].file).verdict), "valid") << file;
    EXPECT_TRUE(lan[0].file.starts_with(must(read_file(file, 1 << 20)))) << file;
    ++resumed;
  }
  EXPECT_GT(resumed, 0);
}

}  // namespace
}  // namespace ludo::frozen
