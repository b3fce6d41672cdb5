#include <fmt/format.h>

#include "formats/regatta/course_log.h"
#include "formats/regatta/course_messages.h"
#include "platform/files.h"
#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

/// Two ships row to a checkpoint past a reef. The second starts farther off, and finishes a turn later.
class RaceLog {
 public:
  explicit RaceLog(SeatSet logged = SeatSet::first(2), const std::string& line_end = "\n") : line_end_(line_end) {
    Map map = open_race(galley(1), {pose(0, 0), pose(-165, 30)});
    map.checkpoints = {disc(Area::Kind::checkpoint, 500, 0, 60)};
    map.sea = {disc(Area::Kind::reef, 1400, 0, 100)};
    Trial trial(map);
    for (const Seat seat : logged) send(seat, "initGame", init_game_message(trial.view(seat)));
    while (!trial.match->is_over()) {
      add("Starting round " + std::to_string(trial.match->step()));
      std::vector<std::string> orders;
      for (const Seat seat : trial.match->to_play()) {
        orders.push_back(rowing(2, 2 * seat));
        if (!logged.contains(seat)) continue;
        send(seat, "nextRound", next_round_message(trial.view(seat)));
        text += "a bot prints [ {this} with no line end";
        add(fmt::format(
            R"(Player response:[{{"sailorId":{},"type":"OAR"}},{}  {{"sailorId":{},"type":"OAR"}}]{}and then [this])",
            2 * seat, line_end, 2 * seat + 1, line_end));
      }
      trial.play(orders);
    }
    add("Game scores: {slow=47, quick=48}");
  }

  std::string with(const std::string& old_text, const std::string& new_text) const {
    return std::string(text).replace(text.rfind(old_text), old_text.size(), new_text);
  }

  std::string text;

 private:
  void add(const std::string& entry) { text += "2021-03-04 05:06:07,089 [INFO ] " + entry + line_end_; }
  void send(Seat seat, const std::string& kind, const std::string& message) {
    add(std::to_string(7000 + seat) + " - " + kind);
    add(message);
  }

  std::string line_end_;
};

Trial replayed(const ImportedMatch& imported) {
  Trial trial(imported.setup);
  for (const std::vector<SeatOrder>& orders : imported.steps) must(trial.match->apply(orders));
  return trial;
}

std::string divergence_of(const ImportedMatch& imported) {
  const auto& at = imported.divergence;
  return at ? fmt::format("turn {} seat {} {}: {} against {}", at->turn, at->seat, at->field, at->recorded,
                          at->replayed)
            : "";
}

TEST(Import, InterleavedBotsGetTheirTeamsAndScoresWithAnyLineEnd) {
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    const ImportedMatch imported = must(import_log(RaceLog(SeatSet::first(2), line_end).text));
    EXPECT_EQ(divergence_of(imported), "");
    EXPECT_THAT(imported.notices, IsEmpty());
    EXPECT_THAT(imported.seat_names, ElementsAre("quick", "slow"));
    EXPECT_THAT(replayed(imported).match->standings(), ElementsAre(Standing{1, 48}, Standing{2, 47, 1}));
  }
}

TEST(Import, ALogOfOnlyTheSecondBotIsReplayedAlone) {
  const ImportedMatch imported = must(import_log(RaceLog(SeatSet::only(1)).text));
  EXPECT_EQ(divergence_of(imported), "");
  EXPECT_THAT(imported.seat_names, ElementsAre("slow"));
  EXPECT_THAT(imported.notices.at(0).str(), HasSubstr("the game had 2 ships"));
  EXPECT_EQ(replayed(imported).ship().score, 47);
}

TEST(Import, ALogCutAnywhereKeepsItsWholeTurns) {
  const std::string text = RaceLog().text;
  std::size_t steps = 0;
  for (std::size_t size = text.find("Starting round 0"); size < text.size(); size += 41) {
    const ImportedMatch imported = must(import_log(text.substr(0, size)));
    ASSERT_EQ(divergence_of(imported), "") << size;
    ASSERT_THAT(imported.failures, IsEmpty()) << size;
    ASSERT_GE(imported.steps.size(), steps) << size;
    steps = imported.steps.size();
  }
  EXPECT_GE(steps, 3);
}

TEST(Import, SaysWhereItPartsFromTheRecord) {
  const RaceLog log;
  EXPECT_EQ(divergence_of(must(import_log(log.with(R"("y":30.0)", R"("y":30.02)")))),
            "turn 2 seat 1 y: 30.02 against 30");
  EXPECT_EQ(divergence_of(must(import_log(log.with(R"("y":30.0)", R"("y":30.009)")))), "");
  EXPECT_EQ(divergence_of(must(import_log(log.with(R"("life":5000)", R"("life":4000)")))),
            "turn 2 seat 1 life: 4000 against 5000");
  EXPECT_EQ(divergence_of(must(import_log(log.with("slow=47", "slow=-4")))),
            "turn 3 seat 1 outcome: DESTROYED_SHIP against FINISHED");
  EXPECT_EQ(divergence_of(must(import_log(log.with("slow=47", "slow=40")))), "turn 3 seat 1 score: 40 against 47");
}

TEST(Import, ABotThatFailedHasItsFault) {
  RaceLog log;
  const std::string unanswered =
      log.text.substr(0, log.text.rfind("Player response")) + "Game scores: {quick=48, slow=-2}\n";
  log.text = log.with("slow=47", "slow=INVALID_JSON");
  for (const auto& [text, outcome] :
       {std::pair(log.with("OAR", "SWIM"), ShipStatus::bad_reply), std::pair(unanswered, ShipStatus::out_of_time)}) {
    const ImportedMatch imported = must(import_log(text));
    EXPECT_EQ(divergence_of(imported), "");
    EXPECT_THAT(imported.failures, SizeIs(1));
    EXPECT_EQ(replayed(imported).ship(1).outcome, outcome);
  }
}

TEST(Import, WhatIsNotOneWholeGameIsRefusedWithItsLine) {
  const RaceLog log;
  EXPECT_THAT(refusal(import_log("dear diary")), HasSubstr("not a log"));
  EXPECT_THAT(refusal(import_log(log.text + log.text)), HasSubstr("a second game starts here"));
  EXPECT_THAT(refusal(import_log(log.text.substr(log.text.find("Starting round 0")))),
              HasSubstr("line 3: this bot had no initGame"));
  EXPECT_THAT(refusal(import_log(log.with(R"("sailors":[)", R"("sailors":[,)"))),
              HasSubstr("line 4: this is not valid JSON"));
}

TEST(CourseLogs, EveryOneReplaysToItsRecordedEnd) {
  const auto folder = outside_data("regatta");
  if (!folder) GTEST_SKIP() << "the course's logs are not here";
  const Bytes table = must(read_file(*folder / "EXPECTED.tsv", kMapFileBytesMax));
  const std::vector<std::string_view> rows = split_lines(table);
  ASSERT_GT(rows.size(), 1);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    SCOPED_TRACE(row);
    const std::vector<std::string_view> parts = split(row, "\t");
    const std::vector<std::string> cells(parts.begin(), parts.end());
    const ImportedMatch imported = must(import_log(must(read_file(*folder / "traces" / cells[0], kLogFileBytesMax))));
    EXPECT_EQ(divergence_of(imported), "");
    EXPECT_EQ(imported.setup.options.empty(), cells[12] == "no");

    const auto seat = static_cast<Seat>(std::stoi(cells[2]) / must(decode_map(imported.setup.map)).ship.crew);
    Trial trial(imported.setup);
    int turns = 0;
    int reef_hits = 0;
    for (const std::vector<SeatOrder>& orders : imported.steps) {
      turns += trial.match->to_play().contains(seat) ? 1 : 0;
      must(trial.match->apply(orders));
      for (const Grounded& blow : trial.events<Grounded>()) reef_hits += blow.seat == seat ? 1 : 0;
    }
    const ShipView ship = trial.ship(seat);
    EXPECT_TRUE(trial.match->is_over());
    EXPECT_THAT(cells[3], HasSubstr(imported.seat_names[seat] + "=" + (ship.score ? std::to_string(*ship.score) : "")));
    EXPECT_EQ(outcome_code(ship.outcome), cells[4]);
    EXPECT_EQ(turns, std::stoi(cells[5]));
    EXPECT_EQ(ship.checkpoints, std::stoi(cells[6]));
    EXPECT_EQ(reef_hits, std::stoi(cells[7]));
    EXPECT_EQ(ship.life, std::stoi(cells[8]));
    expect_pose(ship.position, std::stod(cells[9]), std::stod(cells[10]), std::stod(cells[11]), 0.001);
  }
}

// The course's referee dealt each ship its whole life there, against its own formula.
TEST(CourseLogs, TheShipCollisionPartsOnlyInItsDamage) {
  const auto folder = outside_data("regatta");
  if (!folder) GTEST_SKIP() << "the course's logs are not here";
  const ImportedMatch imported =
      must(import_log(must(read_file(*folder / "traces/2021-w11-ship-collision.log", kLogFileBytesMax))));
  EXPECT_EQ(divergence_of(imported), "turn 21 seat 0 outcome: DESTROYED_SHIP against PLAYING");
  EXPECT_THAT(replayed(imported).events<Collided>(), SizeIs(1));
}

/// Every key in order, with the kind of each value.
std::string layout_of(const nlohmann::ordered_json& value) {
  if (!value.is_structured()) return value.is_number_float() ? "real" : value.type_name();
  std::vector<std::string> parts;
  for (const auto& item : value.items())
    parts.push_back((value.is_object() ? item.key() : "") + layout_of(item.value()));
  if (value.is_array()) std::ranges::sort(parts);  // The referee lists what is in sight in an order of its own.
  return "(" + join(parts, ",") + ")";
}

TEST(CourseLogs, OurMessagesListWhatTheRefereesDid) {
  const auto folder = outside_data("regatta");
  if (!folder) GTEST_SKIP() << "the course's logs are not here";
  for (const char* name :
       {"2021-w10-watch.log", "2021-w07-streams.log", "2021-w09-wreck.log", "2021-w11-ship-collision.log"}) {
    const Bytes text = must(read_file(*folder / "traces" / name, kLogFileBytesMax));
    std::vector<std::string> recorded;
    for (const std::string_view line : split_lines(text)) {
      if (line.find("[INFO ] {") == std::string_view::npos) continue;
      recorded.push_back(layout_of(nlohmann::ordered_json::parse(line.substr(line.find('{')))));
    }
    const ImportedMatch imported = must(import_log(text));
    Trial trial(imported.setup);
    std::size_t next = 0;
    const auto compare = [&](std::string (*message)(const View&)) {
      for (const Seat seat : trial.match->to_play()) {
        ASSERT_EQ(layout_of(nlohmann::ordered_json::parse(message(trial.view(seat)))), recorded.at(next++))
            << name << " " << next;
      }
    };
    compare(init_game_message);
    for (const std::vector<SeatOrder>& orders : imported.steps) {
      compare(next_round_message);
      must(trial.match->apply(orders));
    }
    EXPECT_EQ(next, recorded.size());
  }
}

}  // namespace
}  // namespace ludo::regatta
