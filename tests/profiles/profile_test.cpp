#include "profiles/profile.h"

#include <cstdlib>

#include "platform/files.h"
#include "platform/passphrase.h"
#include "profiles/known_players.h"
#include "profiles/stored_key.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;
using testing::Not;

class Profiles : public testing::Test {
 protected:
  Profiles() {
    move_to("here");
    unsetenv(kPassphraseVariable);
  }
  void move_to(const std::string& computer) { setenv("XDG_DATA_HOME", (scratch / computer).c_str(), 1); }
  static perms mode_of(const std::filesystem::path& path) { return std::filesystem::status(path).permissions(); }
  static std::string text_of(const std::filesystem::path& path) { return must(read_file(path, 1 << 20)); }

  ScratchFolder scratch;
  const ProfileDetails zoe{"Zoë", "#12AB34", "zoe@example.org"};
};

TEST_F(Profiles, FirstUseMakesAPrivateKeyThatStays) {
  const Profile profile = must(open_profile());
  EXPECT_EQ(text_of(profile.folder / "key"), to_hex(profile.identity.seed()) + "\n");
  EXPECT_EQ(mode_of(profile.folder), perms::owner_all);
  permissions(profile.folder / "key", perms::others_read, std::filesystem::perm_options::add);
  EXPECT_EQ(must(open_profile()).identity.key(), profile.identity.key());
  EXPECT_EQ(mode_of(profile.folder / "key"), perms::owner_read | perms::owner_write);
}

TEST_F(Profiles, SeveralShareAComputerAndOneIsCurrent) {
  const Profile first = must(create_profile(zoe, {}));
  must(create_profile({"ann"}, {}));
  EXPECT_THAT(refusal(create_profile({"ANN"}, {})), HasSubstr("already a profile called ann"));
  EXPECT_THAT(refusal(create_profile({"Bo"}, {}, first.folder)), HasSubstr("already holds a profile"));
  const ProfileList list = list_profiles();
  ASSERT_EQ(list.cards.size(), 2);
  EXPECT_EQ(list.cards[1].details, zoe);
  EXPECT_NE(list.cards[0].key, list.cards[1].key);

  must(make_current(first.folder));
  EXPECT_EQ(must(open_profile()).name, "Zoë");
  remove_all(first.folder);
  EXPECT_EQ(current_profile_folder().filename(), "default");
}

TEST_F(Profiles, ANameNeverSteersThePath) {
  for (const char* name : {"../../up", "/", "..", "名前", "a/b"}) {
    const Profile profile = must(create_profile({name}, {}));
    EXPECT_EQ(canonical(profile.folder).parent_path(), canonical(data_folder() / "profiles")) << name;
    EXPECT_EQ(must(open_profile(profile.folder)).name, name);
  }
}

TEST_F(Profiles, AFolderKeepsTheLettersOfAnyAlphabet) {
  EXPECT_EQ(must(create_profile({"Zoë d'Été"}, {})).folder.filename(), "zoë-d-Été");
  EXPECT_EQ(must(create_profile({"名前"}, {})).folder.filename(), "名前");
  must(make_current(data_folder() / "profiles" / "名前"));
  EXPECT_EQ(must(open_profile()).name, "名前");
}

TEST_F(Profiles, ALaterFormatIsRefusedAndLeftUntouched) {
  const std::string later = R"({"ludostep_profile":2,"names":["Zoë"]})";
  const std::filesystem::path folder = scratch.write("later/profile.json", later).parent_path();
  EXPECT_THAT(refusal(open_profile(folder)), HasSubstr("later Ludostep"));
  EXPECT_THAT(refusal(create_profile(zoe, {}, folder)), HasSubstr("later Ludostep"));
  EXPECT_THAT(refusal(save_details(folder, zoe)), HasSubstr("later Ludostep"));
  EXPECT_FALSE(file_exists(folder / "key"));
  scratch.write("later/key", "another-scheme 00");
  EXPECT_THAT(refusal(open_profile(folder)), HasSubstr("later Ludostep")) << "and no advice to remove the key";
  EXPECT_EQ(text_of(folder / "profile.json"), later);
}

TEST_F(Profiles, BadDetailsAreRefused) {
  EXPECT_FALSE(create_profile({" "}, {}));
  EXPECT_FALSE(create_profile({"a\nb"}, {}));
  EXPECT_THAT(refusal(create_profile({"A", "red"}, {})), HasSubstr("not a colour"));
  EXPECT_THAT(refusal(create_profile({"A", "", "nobody"}, {})), HasSubstr("not an email"));
  EXPECT_TRUE(list_profiles().cards.empty());
}

TEST_F(Profiles, APassphraseHidesTheKey) {
  const Profile profile = must(create_profile(zoe, "été 2026"));
  EXPECT_THAT(text_of(profile.folder / "key"), Not(HasSubstr(to_hex(profile.identity.seed()))));
  const ProfileCard card = must(read_card(profile.folder));
  EXPECT_TRUE(card.locked);
  EXPECT_EQ(card.key, profile.identity.key());

  setenv(kPassphraseVariable, "ete 2026", 1);
  EXPECT_THAT(refusal(open_profile(profile.folder)), HasSubstr("not this profile's passphrase"));
  setenv(kPassphraseVariable, "été 2026", 1);
  EXPECT_EQ(must(open_profile(profile.folder)).identity.seed(), profile.identity.seed());

  must(set_passphrase(profile, {}));
  EXPECT_EQ(must(unlock_profile(profile.folder, {})).identity.seed(), profile.identity.seed());
}

TEST_F(Profiles, ALockedKeyCannotClaimAnotherPublicKeyOrAnyCost) {
  const Identity identity = Identity::generate();
  const std::string text = must(StoredKey::store(identity, "x")).text();
  const auto with = [&](const std::string& old_part, const std::string& new_part) {
    return StoredKey::parse(std::string(text).replace(text.find(old_part), old_part.size(), new_part));
  };
  EXPECT_THAT(refusal(with(to_hex(identity.key()), to_hex(identity.derive(1).key()))->unlock("x")),
              HasSubstr("altered"));
  EXPECT_FALSE(with(" 3 64 ", " 3 1025 "));
  EXPECT_FALSE(with(" 3 64 ", " 17 64 "));
  for (std::size_t size = 0; size < text.size(); ++size) EXPECT_FALSE(StoredKey::parse(text.substr(0, size))) << size;
}

TEST_F(Profiles, AnExportCarriesTheProfileToAnotherComputer) {
  const Profile profile = must(create_profile(zoe, "secret"));
  const Machine bo{"Bo", Identity::generate().key()};
  must(KnownPlayers(profile.folder).trust(bo));
  must(export_profile(profile.folder, scratch / "out"));
  EXPECT_EQ(mode_of(scratch / "out"), perms::owner_read | perms::owner_write);
  EXPECT_THAT(refusal(export_profile(profile.folder, scratch / "out")), HasSubstr("already exists"));
  EXPECT_THAT(refusal(import_profile(scratch / "out")), HasSubstr("already here, as Zoë"));

  std::string from_windows = "\xEF\xBB\xBF";
  for (const char c : text_of(scratch / "out")) from_windows += c == '\n' ? "\r\n" : std::string(1, c);
  move_to("there");
  const ProfileCard card = must(import_profile(scratch.write("mailed", from_windows)));
  EXPECT_EQ(card.details, zoe);
  EXPECT_TRUE(card.locked);
  EXPECT_EQ(must(unlock_profile(card.folder, "secret")).identity.seed(), profile.identity.seed());
  EXPECT_THAT(KnownPlayers(card.folder).all(), testing::ElementsAre(bo));
}

TEST_F(Profiles, ABadImportNamesTheFileAndAddsNothing) {
  for (const std::string& text : std::vector<std::string>{
           "", "[]", std::string(100'000, '['), R"({"ludostep_profile":1,"name":7})",
           R"({"ludostep_profile":1e20,"name":"A"})", R"({"ludostep_profile":1,"name":"A","key":"12"})",
           R"({"ludostep_profile":1,"name":"A","known":[3]})"}) {
    EXPECT_THAT(refusal(import_profile(scratch.write("bad.ludoprofile", text))), HasSubstr("bad.ludoprofile"));
  }
  EXPECT_THAT(refusal(import_profile(scratch.write("new", R"({"ludostep_profile":2})"))), HasSubstr("later Ludostep"));
  EXPECT_FALSE(file_exists(data_folder()));
}

TEST_F(Profiles, ADamagedKeyIsReportedAndLeftAlone) {
  const Profile profile = must(create_profile(zoe, {}));
  must(replace_file(profile.folder / "key", "oops"));
  EXPECT_THAT(refusal(open_profile(profile.folder)), HasSubstr("does not hold a key"));
  EXPECT_EQ(list_profiles().unreadable.size(), 1);
  EXPECT_EQ(text_of(profile.folder / "key"), "oops");
}

TEST_F(Profiles, PlayingUnderAKnownNameDoesNotMakeAKeyKnown) {
  using enum KnownPlayers::Recognition::Kind;
  const Identity me = Identity::generate();
  const Machine bo{"Bo", me.derive(1).key()};
  const Machine cy{"Cy", me.derive(2).key()};
  const Machine pretender{"BO", me.derive(3).key()};
  must(KnownPlayers(scratch.path()).meet({.machines = {{"Me", me.key()}, bo, cy}}, me.key()));
  must(KnownPlayers(scratch.path()).meet({.machines = {pretender}}, me.key()));

  KnownPlayers players(scratch.path());
  EXPECT_EQ(players.recognise("Bo", bo.key).kind, known);
  EXPECT_EQ(players.recognise("Me", me.key()).kind, stranger);
  EXPECT_EQ(players.recognise("Robert", bo.key).kind, renamed);
  EXPECT_EQ(players.recognise("Robert", bo.key).known_name, "Bo");
  EXPECT_EQ(players.recognise("Bo", cy.key).kind, other_key);
  EXPECT_EQ(players.recognise(" bo", pretender.key).kind, other_key);

  must(players.trust(pretender));
  EXPECT_EQ(players.recognise("Bo", pretender.key).kind, known);
  EXPECT_EQ(players.recognise("Bo", bo.key).kind, known);
}

}  // namespace
}  // namespace ludo
