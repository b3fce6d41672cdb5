#include "formats/regatta/course_messages.h"
#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::HasSubstr;

std::string reply_words(std::string_view reply) {
  return Regatta::order_words(must(read_reply(reply)));
}

TEST(Messages, HoldExactlyTheCoursesFieldsInItsOrder) {
  Map map =
      open_race(galley(0, {Equipment::Kind::sail, Equipment::Kind::cannon}), {pose(0, 50), pose(1.5, 0, -0.00062)});
  map.ship.name = "\"Zoë\"";
  map.wind = {Fixed(1), Fixed(50)};
  map.sea = {slab(Area::Kind::stream, pose(500, 0), 20, 30, 5), disc(Area::Kind::reef, 5000, 0, 1),
             polygon_reef(pose(0, 300), {{0, 0}, {1, 0}, {0, 2.5}})};
  const View view = Trial(map).view(1);
  const std::string hull = R"("shape":{"type":"rectangle","width":2.0,"height":9.0,"orientation":0.0})";
  const std::string ship =
      R"("ship":{"type":"ship","position":{"x":1.5,"y":0.0,"orientation":-6.2E-4},"name":"\"Zoë\"",)"
      R"("deck":{"width":2,"length":9},"entities":[{"x":0,"y":0,"type":"sail","openned":false},)"
      R"({"x":0,"y":1,"type":"canon","loaded":false,"angle":0.0}],"life":5000,)" +
      hull + "}";
  EXPECT_EQ(init_game_message(view),
            R"({"goal":{"mode":"REGATTA","checkpoints":[{"position":{"x":90000.0,"y":0.0,"orientation":0.0},)"
            R"("shape":{"type":"circle","radius":50.0}}]},)" +
                ship +
                R"(,"sailors":[{"x":0,"y":0,"id":2,"name":"Sailor 2"},{"x":0,"y":1,"id":3,"name":"Sailor 3"}],)"
                R"("shipCount":2})");
  EXPECT_EQ(next_round_message(view),
            "{" + ship +
                R"(,"visibleEntities":[{"type":"stream","position":{"x":500.0,"y":0.0,"orientation":0.0},)"
                R"("shape":{"type":"rectangle","width":20.0,"height":30.0,"orientation":0.0},"strength":5.0},)"
                R"({"type":"reef","position":{"x":0.0,"y":300.0,"orientation":0.0},"shape":{"type":"polygon",)"
                R"("vertices":[{"x":0.0,"y":0.0},{"x":1.0,"y":0.0},{"x":0.0,"y":2.5}],"orientation":0.0}},)"
                R"({"type":"ship","position":{"x":0.0,"y":50.0,"orientation":0.0},"life":5000,)" +
                hull + R"(}],"wind":{"orientation":1.0,"strength":50.0}})");
  EXPECT_THAT(init_game_message(Trial(open_battle(map.ship, map.starts)).view()),
              HasSubstr(R"({"goal":{"mode":"BATTLE"},)"));
}

TEST(Messages, RealsAreSpeltAsJavaSpellsThem) {
  EXPECT_EQ(java_real(Fixed(-150)), "-150.0");
  EXPECT_EQ(java_real(to_fixed(0.001)), "0.001");
  EXPECT_EQ(java_real(to_fixed(0.0001)), "1.0E-4");
  EXPECT_EQ(java_real(Fixed(12'500'000)), "1.25E7");
}

TEST(Replies, AreReadAsLenientlyAsTheRefereeReadsThem) {
  EXPECT_EQ(reply_words(" [\n] "), "wait");
  EXPECT_EQ(reply_words(R"([{"type":"MOVING","xdistance":"-1","sailorId":"3","note":[1]},
                            {"sailorId":4.0,"type":"TURN","rotation":"0.25"}, {"sailorId":1,"type":"TURN"},
                            {"sailorId":2,"type":"AIM","angle":-5E-1,"rotation":9}, {"sailorId":99,"type":"USE_WATCH"}])"),
            "move 3 -1 0; turn 4 0.25; turn 1 0; aim 2 -0.5; watch 99");
}

TEST(Replies, AnAngleOutOfRangeStaysSoAndTheLimitItselfPasses) {
  const auto angle = [](const std::string& text) {
    return abs(must(read_reply(R"([{"sailorId":0,"type":"TURN","rotation":)" + text + "}]")).actions[0].angle);
  };
  EXPECT_EQ(angle("0.7853981633974483"), kSwingMax);
  EXPECT_EQ(angle("-0.7853981633974483"), kSwingMax);
  for (const char* text : {"0.7853981633974485", "\"NaN\"", "\"-Infinity\"", "1e300"}) {
    EXPECT_GT(angle(text), kSwingMax) << text;
    EXPECT_LE(angle(text), Fixed(kAngleMax)) << text;
  }
}

TEST(Replies, WhatTheRefereeCallsInvalidIsRefusedWithItsCause) {
  std::string too_many = "[0";
  for (std::size_t i = 0; i < kActionsMax; ++i) too_many += ",0";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[{", "not valid JSON"},
      {"", "not valid JSON"},
      {R"({"sailorId":0,"type":"OAR"})", "must be a JSON array"},
      {R"([{"sailorId":0,"type":"SWIM"}])", "[0].type is \"SWIM\""},
      {R"([{"sailorId":0,"type":"oar"}])", "must be spelt OAR"},
      {"[null]", "[0].type is missing"},
      {R"([{"sailorId":0,"type":"TURN","rotation":NaN}])", "not valid JSON"},
      {R"([{"sailorId":"1.0","type":"OAR"}])", "[0].sailorId is \"1.0\": it must be a whole number"},
      {R"([{"sailorId":3000000000,"type":"OAR"}])", "must be a whole number"},
      {std::string(1000, '[') + std::string(1000, ']'), "nested"},
      {too_many + "]", "the limit is 1000"},
      {std::string(kReplyBytesMax + 1, ' '), "longer than"}};
  for (const auto& [reply, cause] : cases) EXPECT_THAT(refusal(read_reply(reply)), HasSubstr(cause));
}

}  // namespace
}  // namespace ludo::regatta
