#include <fmt/format.h>

#include "bots/runner/local_match.h"
#include "bots/runner/players.h"
#include "profiles/profile.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/program_argument.h"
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

/// The matches of one `play` command, which differ only in their seeds.
class Series {
 public:
  Series(const PlayFlags& flags, ResolvedSetup resolved) : flags_(flags), resolved_(std::move(resolved)) {}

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
      for (int i = 0; i < count(); ++i) LUDO_TRY(check_unused(replay_path(resolved_.setup.seed + i)));
      const Result<Profile> profile = open_profile(flags_.profile);
      LUDO_TRY(profile);
      identity_ = profile->identity;
      machine = {profile->name, identity_->key()};
    }
    header_ = std::make_shared<Header>(local_header(resolved_, flags_.setup.seed.has_value(), seats_, machine));
    return {};
  }

  Result<void> play() {
    for (int i = 0; i < count(); ++i) LUDO_TRY(play_one(resolved_.setup.seed + i));
    return {};
  }

 private:
  int count() const { return flags_.matches.value_or(1); }

  std::filesystem::path replay_path(std::uint64_t seed) const {
    if (flags_.record.empty() || !flags_.matches) return flags_.record;
    return std::filesystem::path(flags_.record) / fmt::format("{}-{}.replay", resolved_.game->name, seed);
  }

  Result<void> play_one(std::uint64_t seed) {
    header_->setup.seed = seed;
    const std::filesystem::path path = replay_path(seed);
    std::optional<SoloRecorder> recorder;
    if (identity_) {
      Result<SoloRecorder> created = SoloRecorder::create(path, *header_, *identity_);
      LUDO_TRY(created);
      recorder = std::move(*created);
    }
    const Result<Players> players = make_players(*resolved_.game, seats_, path, std::span(&flags_.limits, 1));
    LUDO_TRY(players);
    MatchState state(header_, resolved_.prepared->start(seed));
    LUDO_TRY(play_local_match(state, *players, recorder ? &*recorder : nullptr));
    print_result(state);
    if (!flags_.json) tell_faults(state, *players, path);
    return recorder ? recorder->finish(state) : Result<void>();
  }

  void print_result(const MatchState& state) {
    if (!flags_.json) return print_match(state, false);
    if (line_.is_null()) line_ = match_json(state);
    update_match_json(line_, state);
    print_json(line_);
  }

  const PlayFlags& flags_;
  ResolvedSetup resolved_;
  std::vector<SeatRequest> seats_;
  std::optional<Identity> identity_;
  std::shared_ptr<Header> header_;
  Json line_;
};

Exit play_series(const PlayFlags& flags) {
  Result<ResolvedSetup> resolved = flags.setup.resolve(static_cast<int>(flags.players.size()));
  if (!resolved) return stop(resolved.error());
  Series series(flags, std::move(*resolved));
  if (const Result<void> prepared = series.prepare(); !prepared) return stop(prepared.error());
  const Result<void> played = series.play();
  return played ? Exit::done : stop(played.error(), Exit::failed);
}

}  // namespace

void add_play(Command& root) {
  const auto flags = std::make_shared<PlayFlags>();
  Command command =
      root.subcommand("play", "Play matches between bots on this machine",
                      "ludostep play " + example_game() + " --seat bot:best --seat bot:random --record duel.replay");
  flags->setup.declare(command).required();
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
  command.action([flags] { return play_series(*flags); });
}

}  // namespace ludo
