#include "core/serialize/byte_archive.h"
#include "net/lobby/admission.h"
#include "tests/limits/limits.h"
#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

Header two_machines() {
  return {.setup = must(resolve_setup(cards_for(2).setup)).setup,
          .machines = {{"A", {1}}, {"B", {2}}},
          .seats = {{"A", "human"}, {"B", "human", 0, 1}}};
}

TEST(LogLimits, AHeadersTextsAndLabels) {
  const auto changed = [](const auto& change) {
    return [change](std::size_t size) {
      Header header = two_machines();
      change(header, size);
      return refusal(check_header(header));
    };
  };
  expect_limit(64, "at most 64 bytes",
               changed([](Header& header, std::size_t size) { header.seats[0].name.assign(size, 'a'); }));
  expect_limit(256, "short line",
               changed([](Header& header, std::size_t size) { header.seats[0].player = std::string(size, 'a'); }));
  expect_limit(32, "too long", changed([](Header& header, std::size_t size) { header.labels.resize(size); }));
  expect_limit(11, "number of machines", changed([](Header& header, std::size_t size) {
                 while (header.machines.size() < size)
                   header.machines.push_back({"C", {3, static_cast<std::uint8_t>(header.machines.size())}});
               }));
}

TEST(LogLimits, ChatAndReasonsTakeFourHundredBytes) {
  const MatchState state = must(MatchState::open(two_machines()));
  expect_limit(400, "1 to 400 bytes",
               [&](std::size_t size) { return refusal(state.check(Chat{.text = std::string(size, 'a')})); });
  expect_limit(400, "at most 400 bytes", [&](std::size_t size) {
    return refusal(state.check(SeatChange{.kind = SeatChange::Kind::fault, .reason = std::string(size, 'a')}));
  });
}

TEST(LogLimits, EntriesThatAreNotStepsCannotFillTheMemory) {
  const auto room_for = [](const Entry& entry, const std::string& words) {
    MatchState state = must(MatchState::open(two_machines()));
    while (state.entries() <= 1'000'000 && state.apply(entry)) {
    }
    EXPECT_THAT(refusal(state.check(entry)), HasSubstr(words));
    EXPECT_EQ(refusal(state.check(Step{bot_orders(state.match(), {"random"})})), "accepted");
    return state.entries();
  };
  EXPECT_EQ(room_for(Chat{.text = "a"}, "at most 1000000 entries"), 1'000'000U);
  EXPECT_EQ(room_for(DesyncNote{.minority = MachineSet::only(1)}, "at most 128 desync notes"), 128U);
}

TEST(TableLimits, AMessageTakes640Kibibytes) {
  expect_limit(640 << 10, "larger than 655360 bytes", [](std::size_t size) {
    const Bytes message = encode_message(JoinAccepted{Bytes(size - 7 - encode(Table()).size(), 'a')});
    EXPECT_EQ(message.size(), size);
    return refusal(decode_message(message));
  });
}

TEST(TableLimits, SixtyFourSpectatorsWatchALobbyOrAMatch) {
  for (const bool started : {false, true}) {
    expect_limit(64, started ? "64 spectators already" : "full", [&](std::size_t spectators) -> std::string {
      SimulatedLan lan(cards_for(2));
      EXPECT_TRUE(!started || lan.play_until_step(1));
      Session& host = *lan[0].session;
      for (std::size_t i = 0; i < spectators; ++i) {
        const Endpoint from{{1, static_cast<std::uint8_t>(i)}, {1, 1}};
        host.receive(lan.now(), from, encode_message(JoinRequest{.name = "Watcher", .rules = known_rules()}));
      }
      for (const Packet& packet : host.advance(lan.now()).send) {
        const Message message = must(decode_message(packet.bytes));
        if (const Refusal* const refused = std::get_if<Refusal>(&message)) return refusal_text(*refused).str();
      }
      return "accepted";
    });
  }
}

TEST(TableLimits, AGuestTakesAMapsNameOfSixtyFourBytes) {
  expect_limit(64, "malformed", [](std::size_t size) {
    SimulatedLan lan(cards_for(2));
    Lobby lobby = *lan[0].session->lobby();
    lobby.setup.map_name.assign(size, 'a');
    Session& guest = *lan[1].session;
    const auto request = std::get<JoinRequest>(must(decode_message(guest.advance(0).send.at(0).bytes)));
    guest.receive(0, {lan[0].identity.key(), lan[0].address},
                  encode_message(LobbyNews{.version = 1, .lobby = lobby, .run = request.run}));
    guest.advance(0);
    return guest.closed() ? guest.stop_reason().str() : "accepted";
  });
}

TEST(TableLimits, AMachineSaysFiveThousandLinesInAMatch) {
  LanPlan plan = cards_for(2);
  plan.machines = 1;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(1));
  lan[0].plays = false;
  int said = 0;
  for (; said <= 5000 && lan[0].session->say("a"); ++said) lan.run_for(200);
  EXPECT_EQ(said, 5000);
  EXPECT_EQ(refusal(lan[0].session->say("a")), "that is too many messages");
}

TEST(TableLimits, AWrongPasswordIsAnsweredTwentyTimesASecond) {
  Admission door(two_machines().setup, {Identity::generate(), "Host", "secret"});
  const Endpoint guest{Identity::generate().key()};
  JoinRequest guess{.name = "Guest"};
  guess.proof = PasswordProof{door.check(0, guest, guess)->password_share};
  int answers = 0;
  for (Instant now = 0; now < 1000; ++now)
    answers += door.is_answering(now, guest, guess) && door.check(now, guest, guess) ? 1 : 0;
  EXPECT_EQ(answers, 20);
}

}  // namespace
}  // namespace ludo
