#include "tests/qtclient/recorded_match.h"

#include "bots/runner/local_match.h"

namespace ludo {

namespace {

struct QuittingPlayer : Player {
  explicit QuittingPlayer(bool crashing) : crashes(crashing) {}
  Decision decide(const AnyMatch& match, Seat /*seat*/) override {
    return crashes ? Decision{.fault = Fault::crashed, .reason = Text("it ended")} : Decision{match.resign_order()};
  }

  bool crashes;
};

}  // namespace

MatchState record_match(const std::filesystem::path& file, const SetupRequest& request,
                        const std::vector<SeatRequest>& seats_wanted, const Identity& identity,
                        const std::vector<std::string>& bots) {
  const ResolvedSetup resolved = must(resolve_setup(request));
  Header header = local_header(resolved, true, seats_wanted, {"Zoë", identity.key()});
  header.date = static_cast<std::int64_t>(header.setup.seed) * 86'400;
  MatchState state = must(MatchState::open(header));
  std::vector<std::unique_ptr<Player>> players(seats_wanted.size());
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::string& bot = bots[seat % bots.size()];
    if (bot == "resigns" || bot == "crashes") {
      players[seat] = std::make_unique<QuittingPlayer>(bot == "crashes");
    } else {
      players[seat] = std::make_unique<BuiltInPlayer>(*resolved.game->find_bot(bot));
    }
  }
  SoloRecorder recorder = must(SoloRecorder::create(file, header, identity));
  must(play_local_match(state, players, &recorder));
  must(recorder.finish(state));
  return state;
}

}  // namespace ludo
