#include <fmt/format.h>

#include "bots/runner/local_match.h"
#include "bots/runner/players.h"
#include "net/node/series_replays.h"
#include "tools/cli/debug_hints.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/series_report.h"
#include "tools/cli/setup_flags.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct PlayFlags {
  SetupFlags setup;
  std::vector<std::string> players;
  std::vector<std::string> names;
  std::optional<int> matches;
  std::string record;
  std::string profile;
  BotLimits limits;
  bool json = false;
};

/// The matches of one `play` command, which differ only in their maps and seeds.
class LocalMatches {
 public:
  LocalMatches(const PlayFlags& flags, std::vector<ResolvedSetup> maps)
      : flags_(flags), maps_(std::move(maps)), resolved_(maps_.front()) {}

  /// All that can be refused before a match is played.
  Result<void> prepare() {
    if (flags_.names.size() > flags_.players.size()) return Error("there are more --name flags than --seat flags");
    for (const std::string& player : flags_.players) {
      LUDO_TRY(check_player(*resolved_.game, player, flags_.limits));
      seats_.push_back(
          {seats_.size() < flags_.names.size() ? flags_.names[seats_.size()] : default_name(player), player});
      LUDO_TRY(check_name(seats_.back().name));
    }
    Machine machine{"local"};
    if (!flags_.record.empty()) {
      for (std::uint64_t i = 0; i < count(); ++i) LUDO_TRY(check_unused(replay_path(i)));
      const Result<Profile> profile = open_profile(flags_.profile);
      LUDO_TRY(profile);
      identity_ = profile->identity;
      machine = {profile->name, identity_->key()};
    }
    header_ = std::make_shared<Header>(local_header(resolved_, flags_.setup.seed.has_value(), seats_, machine));
    return {};
  }

  Result<void> play() {
    for (std::uint64_t i = 0; i < count(); ++i) LUDO_TRY(play_one(i));
    return {};
  }

 private:
  std::uint64_t count() const { return flags_.matches.value_or(1) * maps_.size(); }

  std::filesystem::path replay_path(std::uint64_t index) const {
    const std::string& game = resolved_.game->name;
    if (flags_.record.empty()) return {};
    if (!flags_.matches)
      return series_replay(flags_.record, game, static_cast<int>(index + 1), static_cast<int>(count()));
    return std::filesystem::path(flags_.record) / fmt::format("{}-{}.replay", game, resolved_.setup.seed + index);
  }

  Result<void> play_one(std::uint64_t index) {
    const std::uint64_t seed = resolved_.setup.seed + index;
    const ResolvedSetup& map = maps_[index % maps_.size()];
    if (maps_.size() > 1) header_->setup = map.setup;
    header_->setup.seed = seed;
    const std::filesystem::path path = replay_path(index);
    std::optional<SoloRecorder> recorder;
    if (identity_) {
      Result<SoloRecorder> created = SoloRecorder::create(path, *header_, *identity_);
      LUDO_TRY(created);
      recorder = std::move(*created);
    }
    const Result<Players> players = make_players(*resolved_.game, seats_, path, std::span(&flags_.limits, 1));
    LUDO_TRY(players);
    MatchState state(header_, map.prepared->start(seed));
    LUDO_TRY(play_local_match(state, *players, recorder ? &*recorder : nullptr));
    maps_.size() > 1 ? print_with_score(state, index % maps_.size()) : print_result(state);
    if (!flags_.json) tell_faults(state, *players, path);
    return recorder ? recorder->finish(state) : Result<void>();
  }

  void print_with_score(const MatchState& state, std::size_t played) {
    if (played == 0) table_ = {};
    table_.series = series_of(std::span(maps_).subspan(played));
    table_.series.played = static_cast<std::uint8_t>(played);
    table_.add_result(state);
    print_series_match(state, table_, flags_.json);
  }

  void print_result(const MatchState& state) {
    if (!flags_.json) return print_match(state, false);
    if (line_.is_null()) line_ = match_json(state);
    update_match_json(line_, state);
    print_json(line_);
  }

  const PlayFlags& flags_;
  std::vector<ResolvedSetup> maps_;
  const ResolvedSetup& resolved_;  // The first.
  Table table_;
  std::vector<SeatRequest> seats_;
  std::optional<Identity> identity_;
  std::shared_ptr<Header> header_;
  Json line_;
};

Exit play_matches(const PlayFlags& flags) {
  Result<std::vector<ResolvedSetup>> maps = flags.setup.resolve_each(static_cast<int>(flags.players.size()));
  if (!maps) return stop(maps.error());
  LocalMatches matches(flags, std::move(*maps));
  if (const Result<void> prepared = matches.prepare(); !prepared) return stop(prepared.error());
  const Result<void> played = matches.play();
  return played ? Exit::done : stop(played.error(), Exit::failed);
}

}  // namespace

void add_play(Command& root) {
  const auto flags = std::make_shared<PlayFlags>();
  Command command =
      root.subcommand("play", "Play matches between bots on this machine",
                      "ludostep play " + example_game() + " --seat bot:best --seat bot:random --record duel.replay");
  flags->setup.declare(command, true).required();
  command.option("--seat", flags->players, "Add a player: bot:NAME, cmd:COMMAND or jar:FILE")
      .value_name("PLAYER")
      .required();
  command.option("--name", flags->names, "Name the seats, in order; may be repeated");
  command.option("--matches", flags->matches, 1, 1'000'000'000, "Play N matches, on the seeds S, S+1, ...");
  command.option("--record", flags->record, "Write the replay to this file; with --matches, to this folder")
      .value_name("PATH");
  command.option("--profile", flags->profile, "The folder with the key that seals the replay").value_name("DIR");
  declare_limit_flags(command, flags->limits);
  command.json_flag(flags->json);
  command.action([flags] { return play_matches(*flags); });
}

}  // namespace ludo
