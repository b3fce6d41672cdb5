#include "replays/format/verify.h"

#include <fmt/format.h>

#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct VerifyFlags {
  std::vector<std::string> paths;
  bool json = false;
};

std::string outcomes_text(const MatchState& state) {
  std::vector<std::string> seats;
  for (const Standing& standing : state.standings()) {
    seats.push_back(fmt::format("{}: {}", state.header().seats[seats.size()].name,
                                standing.outcome ? outcome_name(*standing.outcome) : "no outcome"));
  }
  return join(seats, ", ");
}

void print_verification(const std::filesystem::path& file, const Verification& result, bool json) {
  const bool valid = result.verdict == Verdict::valid;
  if (json) {
    Json line = result.state ? match_json(*result.state)
                             : Json{{"game", nullptr}, {"seed", nullptr},   {"steps", 0},
                                    {"hash", nullptr}, {"finished", false}, {"seats", Json::array()}};
    line["file"] = file.string();
    line["verdict"] = verdict_name(result.verdict);
    if (!valid) line["reason"] = result.reason_text();
    if (result.state && result.state->forks() > 0) line["fork"] = true;
    if (result.state && result.state->header().parent) line["branch"] = true;
    return print_json(line);
  }
  if (valid) {
    const MatchState& state = *result.state;
    const std::string fair_play = state.header().is_face_down() ? ". " + fair_play_line(state) : "";
    return fmt::print("{}: valid: {}, {} steps, hash {}{}{}; {}{}\n", shown(file), state.header().setup.game,
                      state.match().step(), to_string(state.match().hash()), state.forks() > 0 ? ", a fork" : "",
                      state.header().parent ? ", a branch" : "", outcomes_text(state), fair_play);
  }
  fmt::print("{}: {}: {}\n", shown(file), verdict_name(result.verdict), plain_line(result.reason_text()));
  if (result.verdict == Verdict::unfinished && result.state && result.state->header().is_face_down()) {
    fmt::print("  {}\n", fair_play_line(*result.state));
  }
  if (result.state && result.state->match().step() > 0 && result.verdict != Verdict::forged) {
    fmt::print("  Steps 1 to {0} hold. To see the last sound position, open it in ludostep-viewer with --at {0}\n",
               result.state->match().step());
  }
}

Exit verify_paths(const VerifyFlags& flags) {
  const Result<std::vector<std::filesystem::path>> files = find_replays(flags.paths);
  if (!files) return stop(files.error());
  if (files->empty()) return stop(Error("there is no *.replay file in %1", join(flags.paths, ", ")));
  bool all_valid = true;
  for (const std::filesystem::path& file : *files) {
    const Verification result = verify_file(file);
    print_verification(file, result, flags.json);
    all_valid = all_valid && result.verdict == Verdict::valid;
  }
  return all_valid ? Exit::done : Exit::failed;
}

}  // namespace

void add_verify(Command& root) {
  const auto flags = std::make_shared<VerifyFlags>();
  Command command = root.subcommand("verify", "Play replays again from their orders, and check every hash and seal",
                                    "ludostep verify duel.replay hand-ins/");
  command.option("PATH", flags->paths, "Files, or folders to search for *.replay").value_name("").required();
  command.json_flag(flags->json);
  command.action([flags] { return verify_paths(*flags); });
}

}  // namespace ludo
