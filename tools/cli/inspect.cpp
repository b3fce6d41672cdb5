#include <fmt/format.h>

#include "replays/format/recording.h"
#include "replays/format/verify.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct InspectFlags {
  std::string file;
  std::optional<int> step;
  bool json = false;
};

Json header_json(const Replay& replay) {
  const Header& header = replay.header();
  Json json = match_json(*replay.verification.state);
  json["verdict"] = verdict_name(replay.verification.verdict);
  json["match"] = to_string(match_id(header));
  json["date"] = date_text(header);
  json["rules_version"] = header.setup.rules_version;
  json["seed_chosen"] = header.seed_chosen;
  json["map"] = header.setup.map_name;
  json["options"] = Json::object();
  for (const Option& option : header.setup.options) json["options"][option.key] = option.value;
  for (const Option& label : header.labels) json["labels"][label.key] = label.value;
  for (std::size_t i = 0; i < header.machines.size(); ++i) {
    const std::optional<std::uint32_t> sealed = replay.verification.sealed_steps[i];
    json["machines"].push_back({{"name", header.machines[i].name},
                                {"key", to_hex(header.machines[i].key)},
                                {"sealed_step", sealed ? Json(*sealed) : Json()}});
  }
  if (const auto& parent = header.parent) {
    json["parent"] = {{"match", to_string(parent->match)}, {"file", parent->file_name}, {"step", parent->steps}};
  }
  return json;
}

void print_header(const Replay& replay) {
  const Header& header = replay.header();
  print_match(*replay.verification.state, false);
  fmt::print("match {}, played {} UTC, rules version {}, seed {}\n", to_string(match_id(header)), date_text(header),
             header.setup.rules_version, header.seed_chosen ? "chosen" : "random");
  if (!header.setup.map_name.empty()) fmt::print("map {}\n", header.setup.map_name);
  for (const Option& option : header.setup.options) fmt::print("option {}={}\n", option.key, option.value);
  for (const Option& label : header.labels) fmt::print("{}: {}\n", label.key, label.value);
  if (header.parent) fmt::print("a branch of {} at step {}\n", header.parent->file_name, header.parent->steps);
  for (std::size_t i = 0; i < header.machines.size(); ++i) {
    const std::optional<std::uint32_t> sealed = replay.verification.sealed_steps[i];
    fmt::print("machine {}, key {}, {}\n", header.machines[i].name, to_hex(header.machines[i].key),
               sealed ? fmt::format("sealed to step {}", *sealed) : "no seal");
  }
  fmt::print("\n");
}

void print_entries(const Replay& replay, bool json) {
  const Header& header = replay.header();
  const AnyMatch& match = replay.verification.state->match();
  std::uint32_t number = 0;
  for (const Entry& entry : replay.entries) {
    if (const Step* const step = std::get_if<Step>(&entry)) {
      Json line{{"step", ++number}, {"hash", to_string(step->hash)}, {"elapsed_ms", step->elapsed_ms}};
      for (const SeatOrder& order : step->orders) {
        const std::string words = *match.order_words(order.order);
        const std::string_view origin = origin_name(order.origin);
        if (json) {
          line["orders"].push_back({{"seat", order.seat}, {"order", words}, {"origin", origin}});
        } else if (order.origin != Origin::idle) {
          fmt::print("{:>5}  {}: {}{}\n", number, header.seats[order.seat].name, words,
                     order.origin == Origin::player ? "" : fmt::format("  ({})", origin));
        }
      }
      if (json) print_json(line);
    } else if (const Text note = describe_entry(header, entry); !note.empty()) {
      json ? print_json({{"after_step", number}, {"note", note.str()}}) : fmt::print("       * {}\n", note.str());
    }
  }
}

Exit print_state(const Replay& replay, std::uint32_t step, bool json) {
  if (const std::uint32_t last = replay.verification.state->match().step(); step > last) {
    return stop(Error("there is no step %1: the replay has steps 0 to %2", step, last));
  }
  MatchState state = *MatchState::open(replay.header());
  for (auto entry = replay.entries.begin(); state.match().step() < step; ++entry) std::ignore = state.apply(*entry);
  const std::string hash = to_string(state.match().hash());
  if (json) {
    print_json({{"step", step}, {"hash", hash}, {"state", to_json(state.match().state_fields())}});
  } else {
    fmt::print("step {}, hash {}\n", step, hash);
    for (const FieldValue& leaf : list_fields(state.match().state_fields()))
      fmt::print("  {} = {}\n", leaf.path, leaf.value);
  }
  return Exit::done;
}

Exit inspect_file(const InspectFlags& flags) {
  const Replay replay = load_replay(flags.file);
  const Verification& verification = replay.verification;
  const Text problem =
      i18n("%1: %2: %3", shown(flags.file), verdict_name(verification.verdict), verification.reason_text());
  if (!verification.state) return stop(Error(problem));
  if (verification.verdict != Verdict::valid) tell(problem);
  if (flags.step) return print_state(replay, *flags.step, flags.json);
  flags.json ? print_json(header_json(replay)) : print_header(replay);
  print_entries(replay, flags.json);
  return verification.verdict == Verdict::valid || verification.verdict == Verdict::unfinished ? Exit::done
                                                                                               : Exit::failed;
}

}  // namespace

void add_inspect(Command& root) {
  const auto flags = std::make_shared<InspectFlags>();
  Command command = root.subcommand("inspect", "Show a replay's header and orders, or its state at a step",
                                    "ludostep inspect duel.replay --at 10");
  command.option("FILE", flags->file, "A replay").value_name("").required();
  command.option("--at", flags->step, 0, INT32_MAX, "Show the state after this step; 0 is the start")
      .value_name("STEP");
  command.json_flag(flags->json);
  command.action([flags] { return inspect_file(*flags); });
}

}  // namespace ludo
