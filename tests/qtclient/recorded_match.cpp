#include "tests/qtclient/recorded_match.h"

#include "bots/runner/local_match.h"

namespace ludo {

MatchState record_match(const std::filesystem::path& file, const SetupRequest& request,
                        const std::vector<SeatRequest>& entrants, const Identity& identity,
                        const std::vector<std::string>& bots) {
  const ResolvedSetup resolved = must(resolve_setup(request));
  Header header = local_header(resolved, true, entrants, {"Zoë", identity.key()});
  header.date = static_cast<std::int64_t>(header.setup.seed) * 86'400;
  MatchState state = must(MatchState::open(header));
  std::vector<std::unique_ptr<Player>> players(entrants.size());
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat] = std::make_unique<BuiltInPlayer>(*resolved.game->find_bot(bots[seat % bots.size()]));
  }
  SoloRecorder recorder = must(SoloRecorder::create(file, header, identity));
  must(play_local_match(state, players, &recorder));
  must(recorder.finish(state));
  return state;
}

}  // namespace ludo
