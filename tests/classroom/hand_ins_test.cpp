#include "classroom/grading/entry_point.h"
#include "tests/classroom/packed_files.h"

namespace ludo {
namespace {

constexpr const char* kReadsTurns = "import sys\nfor line in sys.stdin: pass\n";

/// The players that could be meant, which is the same from a folder, a zip and a tar.
Words players_in(const Files& files, const std::string& program = "") {
  const ScratchFolder folder;
  std::vector<Words> results;
  for (const char* name : {"work", "work.zip", "work.tar.gz"}) {
    const HandIns hand_ins = must(find_hand_ins(Words{put_files(folder, name, files)},
                                                {.kind = HandInSearch::Kind::programs, .submitter = Submitter{"A"}}));
    Words& players = results.emplace_back();
    for (const EntryPoint& entry : find_entry_points(hand_ins.list.at(0), program)) players.push_back(entry.player);
  }
  EXPECT_THAT(results, testing::Each(results[0]));
  return results[0];
}

TEST(EntryPoint, IsFoundInOrdinaryProjects) {
  const std::vector<std::pair<Files, std::string>> projects{
      {{{"p/pom.xml", ""}, {"p/mvnw", "#!/bin/sh"}, {"p/target/x.jar", ""}, {"p/target/x-sources.jar", ""}},
       "jar:x.jar"},
      {{{"x.jar", ""}, {"x-jar-with-dependencies.jar", ""}}, "jar:x-jar-with-dependencies.jar"},
      {{{"gradle/wrapper/w.jar", ""}, {"lib/json.jar", ""}, {"build/libs/x.jar", ""}}, "jar:x.jar"},
      {{{"strategy.py", kReadsTurns}, {"test_strategy.py", "import strategy\n__main__"}}, "cmd:python3 ./strategy.py"},
      {{{"agent.py", "from helper import run"}, {"helper.py", kReadsTurns}}, "cmd:python3 ./agent.py"},
      {{{"main.py", std::string("import os, bot\n") + kReadsTurns}, {"bot.py", ""}}, "cmd:python3 ./main.py"},
      {{{"train.py", "import bot"}, {"bot.py", kReadsTurns}}, "cmd:python3 ./bot.py"},
      {{{"plot.py", ""}, {"src/bot.py", kReadsTurns}}, "cmd:python3 ./bot.py"},
      {{{"bot", "#!/usr/bin/env python\r\n"}, {"README", "Run bot."}}, "cmd:python3 ./bot"},
      {{{"bot.sh", "#!/opt/local/bin/bash -e\n"}}, "cmd:bash -e ./bot.sh"},
      {{{"bot.sh", "#!/bin/sh ../assignment.toml /etc\n"}}, "cmd:sh ./bot.sh"}};
  for (const auto& [files, player] : projects) EXPECT_THAT(players_in(files), ElementsAre(player));
}

TEST(EntryPoint, IsNotGuessed) {
  EXPECT_THAT(players_in({{"player.py", kReadsTurns}, {"other.py", kReadsTurns}}), testing::SizeIs(2));
  EXPECT_THAT(players_in({{"Bot.java", ""}, {"mvnw", "#!/bin/sh"}}), IsEmpty());
  EXPECT_THAT(players_in({{"p/out/Bot.class", ""}, {"p/old/out/Bot.class", ""}}, "cmd:java -cp out Bot"),
              testing::SizeIs(1));
  EXPECT_THAT(players_in({{"v1/a.py", ""}, {"v2/a.py", ""}}, "cmd:python3 a.py"), testing::SizeIs(2));
}

TEST(HandIns, LimitsBindEachStudentAndCountOnlyWhatIsUnpacked) {
  const ScratchFolder folder;
  const std::string big(600, 'x');
  const Files files{
      {"a/1", ""},       {"a/2", ""},       {"a/3", ""},        {"a/4", ""},          {"b/big", big + big},
      {"b/bot.py", ""},  {"c/1", big},      {"c/2", big},       {"d/1", big},         {"d/film.mp4", big + big},
      {"d/.git/1", big}, {"d/.git/2", big}, {"d/.venv/3", big}, {"e/in.zip", "junk"}, {"../out", ""}};
  const HandIns hand_ins = must(
      find_hand_ins(Words{put_files(folder, "all.zip", files)},
                    {.kind = HandInSearch::Kind::programs, .limits = {.files = 3, .bytes = 1000, .file_bytes = 700}}));
  Words told;
  for (const HandIn& hand_in : hand_ins.list) {
    told.push_back(hand_in.submitter.name + " " + std::to_string(hand_in.files.size()));
    for (const HandIn::Unread& unread : hand_in.unread) told.back() += " " + unread.reason.str();
    for (const HandInFile& file : hand_in.files) EXPECT_THAT(file.path, Not(HasSubstr("..")));
  }
  EXPECT_THAT(told, ElementsAre(".. 1", "a 0 a hand-in may unpack to at most 3 files",
                                "b 1 it is larger than the limit of 700 bytes",
                                "c 1 a hand-in may unpack to at most 1000 bytes", "d 1",
                                HasSubstr("e 0 the archive cannot be read")));
}

TEST(HandIns, ANameThatLeadsOutOfAnArchiveIsNotUnpacked) {
  const ScratchFolder folder;
  const HandIns hand_ins = must(find_hand_ins(
      Words{put_files(folder, "a.zip", {{"../../out.replay", ""}, {"x.replay", ""}, {"x.replay/y.replay", ""}})},
      {.submitter = Submitter{"A"}}));
  EXPECT_EQ(hand_ins.list.at(0).files.size(), 1U);
  EXPECT_EQ(hand_ins.list.at(0).unread.size(), 2U);
}

TEST(HandIns, ADownloadThatIsCutShortYieldsNothing) {
  const ScratchFolder folder;
  const std::string whole = text_of(put_files(folder, "all.zip", {{"a/a.replay", "a"}, {"b/b.replay", "b"}}));
  EXPECT_THAT(refusal(find_hand_ins(Words{folder.write("cut.zip", whole.substr(0, whole.size() / 3))}, {})),
              HasSubstr("cut.zip: the archive cannot be read"));
}

TEST(HandIns, ZipNamesMayBeInACodePage) {
  const ScratchFolder folder;
  std::string zip = text_of(put_files(folder, "plain.zip", {{"Zo~ Petit\\a.replay", "a"}}));
  for (std::size_t at = 0; (at = zip.find("Zo~", at)) != std::string::npos;) zip[at + 2] = '\x82';
  const Words paths{folder.write("all.zip", zip)};
  EXPECT_EQ(must(find_hand_ins(paths, {})).list.at(0).submitter.name, "Zoé Petit");
  EXPECT_EQ(must(find_hand_ins(paths, {.name_encoding = "CP866"})).list.at(0).submitter.name, "ZoВ Petit");
}

}  // namespace
}  // namespace ludo
