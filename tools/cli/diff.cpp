#include <fmt/format.h>

#include "replays/analysis/comparison.h"
#include "tools/cli/printing.h"
#include "tools/cli/reader_flag.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

constexpr std::size_t kDifferencesPrintedMax = 60;

struct DiffFlags {
  std::string first;
  std::string second;
  ReaderFlag reader;
  bool json = false;
};

/// Whether the file holds steps that could not be played.
bool has_unsound_tail(const Timeline& timeline) {
  const Verdict verdict = timeline.verification().verdict;
  return (verdict == Verdict::damaged || verdict == Verdict::diverged) && !timeline.last_position().is_over();
}

void print_divergence(const DiffFlags& flags, const Divergence& divergence,
                      const std::vector<FieldDifference>& fields) {
  fmt::print("{}\nA is {}\nB is {}\n", describe_divergence(divergence).str(), shown(flags.first), shown(flags.second));
  for (const FieldDifference& field : std::span(fields).first(std::min(fields.size(), kDifferencesPrintedMax))) {
    fmt::print("  {}\n    A: {}\n    B: {}\n", field.path, plain_line(field.values[0], kOrderBytesMax),
               plain_line(field.values[1], kOrderBytesMax));
  }
  if (fields.size() > kDifferencesPrintedMax) {
    fmt::print("  and {} more, which --json lists\n", fields.size() - kDifferencesPrintedMax);
  }
}

Exit diff_files(const DiffFlags& flags) {
  const Result<std::vector<Identity>> keys = flags.reader.keys();
  if (!keys) return stop(keys.error());
  const Timeline first = open_and_warn(flags.first, *keys);
  const Timeline second = open_and_warn(flags.second, *keys);
  if (!first.playable() || !second.playable()) return Exit::bad_usage;

  const std::optional<Divergence> divergence = find_divergence(first, second);
  // Where a file stops being readable, nobody can say what it held.
  const Timeline& shorter = first.steps() <= second.steps() ? first : second;
  if (divergence ? divergence->cause == Divergence::Cause::length && has_unsound_tail(shorter)
                 : has_unsound_tail(first) || has_unsound_tail(second)) {
    return stop(Error("they agree up to step %1, and what follows cannot be compared", shorter.steps()));
  }

  Json json{{"files", Json::array({flags.first, flags.second})},
            {"steps", Json::array({first.steps(), second.steps()})},
            {"same", !divergence}};
  if (!divergence) {
    flags.json ? print_json(json) : fmt::print("They are the same, through {} steps.\n", first.steps());
    return Exit::done;
  }
  const Viewpoint viewpoint = (first.visibility().keeps_secrets() ? first : second).visibility().widest();
  const std::vector<FieldDifference> fields = differences_at(first, second, divergence->step, viewpoint);
  if (!flags.json) {
    print_divergence(flags, *divergence, fields);
    return Exit::failed;
  }
  json["step"] = divergence->step;
  json["cause"] = std::array{"setup", "orders", "length", "dice"}.at(static_cast<std::size_t>(divergence->cause));
  json["fields"] = Json::array();
  for (const FieldDifference& field : fields)
    json["fields"].push_back({{"path", field.path}, {"values", field.values}});
  print_json(json);
  return Exit::failed;
}

}  // namespace

void add_diff(Command& root) {
  const auto flags = std::make_shared<DiffFlags>();
  Command command = root.subcommand("diff", "Find the first step at which two replays part, and the fields that differ",
                                    "ludostep diff before.replay after.replay");
  command.option("FIRST", flags->first, "A replay").value_name("").required();
  command.option("SECOND", flags->second, "Another").value_name("").required();
  flags->reader.add_to(command);
  command.json_flag(flags->json);
  command.action([flags] { return diff_files(*flags); });
}

}  // namespace ludo
