#include <fmt/format.h>

#include "replays/analysis/move_list.h"
#include "replays/format/recording.h"
#include "tools/cli/printing.h"
#include "tools/cli/reader_flag.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct InspectFlags {
  std::string file;
  std::optional<int> step;
  ReaderFlag reader;
  bool json = false;
};

Json header_json(const Verification& verification) {
  const Header& header = verification.state->header();
  Json json = match_json(*verification.state);
  json["verdict"] = verdict_name(verification.verdict);
  json["match"] = to_string(match_id(header));
  json["date"] = date_text(header);
  json["rules_version"] = header.setup.rules_version;
  json["seed_chosen"] = header.seed_chosen;
  json["map"] = header.setup.map_name;
  json["options"] = Json::object();
  for (const Option& option : header.setup.options) json["options"][option.key] = option.value;
  for (const Option& label : header.labels) json["labels"][label.key] = label.value;
  for (std::size_t i = 0; i < header.machines.size(); ++i) {
    const std::optional<std::uint32_t> sealed = verification.sealed_steps[i];
    json["machines"].push_back({{"name", header.machines[i].name},
                                {"key", to_hex(header.machines[i].key)},
                                {"sealed_step", sealed ? Json(*sealed) : Json()}});
  }
  if (const auto& parent = header.parent) {
    json["parent"] = {{"match", to_string(parent->match)}, {"file", parent->file_name}, {"step", parent->steps}};
  }
  return json;
}

void print_header(const Verification& verification) {
  const Header& header = verification.state->header();
  print_match(*verification.state, false);
  fmt::print("match {}, played {} UTC, rules version {}, seed {}\n", to_string(match_id(header)), date_text(header),
             header.setup.rules_version, header.seed_chosen ? "chosen" : "random");
  if (!header.setup.map_name.empty()) fmt::print("map {}\n", header.setup.map_name);
  for (const Option& option : header.setup.options) fmt::print("option {}={}\n", option.key, option.value);
  for (const Option& label : header.labels) fmt::print("{}: {}\n", label.key, label.value);
  if (header.parent) fmt::print("a branch of {} at step {}\n", header.parent->file_name, header.parent->steps);
  for (std::size_t i = 0; i < header.machines.size(); ++i) {
    const std::optional<std::uint32_t> sealed = verification.sealed_steps[i];
    fmt::print("machine {}, key {}, {}\n", header.machines[i].name, to_hex(header.machines[i].key),
               sealed ? fmt::format("sealed to step {}", *sealed) : "no seal");
  }
  fmt::print("\n");
}

void print_step(const Timeline& timeline, std::uint32_t number, bool json) {
  const Step& step = timeline.step(number);
  // Cards are played for all to see.
  const bool in_the_open = timeline.game().traits.deals;
  Json orders = Json::array();
  for (const SeatOrder& order : step.orders) {
    if (!in_the_open && !sees_orders_of(timeline.game(), timeline.visibility().widest(), order.seat)) continue;
    const std::string words = *timeline.last_position().order_words(order.order);
    const std::string_view origin = origin_name(order.origin);
    if (json) {
      orders.push_back({{"seat", order.seat}, {"order", words}, {"origin", origin}});
    } else if (order.origin != Origin::idle) {
      fmt::print("{:>5}  {}: {}{}\n", number, timeline.header().seats[order.seat].name, words,
                 order.origin == Origin::player ? "" : fmt::format("  ({})", origin));
    }
  }
  if (!json) return;
  print_json({{"step", number}, {"hash", to_string(step.hash)}, {"elapsed_ms", step.elapsed_ms}, {"orders", orders}});
}

void print_entries(const Timeline& timeline, bool json) {
  for (std::uint32_t number = 0; number <= timeline.steps(); ++number) {
    if (number > 0) print_step(timeline, number, json);
    for (const Entry& entry : timeline.entries_after(number)) {
      const Text note = describe_entry(timeline.header(), entry);
      if (note.empty()) continue;
      json ? print_json({{"after_step", number}, {"note", note.str()}}) : fmt::print("       * {}\n", note.str());
    }
  }
}

Exit print_state(const Timeline& timeline, std::uint32_t step, bool json) {
  if (step > timeline.steps()) {
    return stop(Error("there is no step %1: the replay has steps 0 to %2", step, timeline.steps()));
  }
  const std::unique_ptr<AnyMatch> match = timeline.match_at(step);
  const Viewpoint viewpoint = timeline.visibility().widest();
  const Field fields = viewpoint.sees_all() ? match->state_fields() : match->view_fields(viewpoint);
  const std::string hash = to_string(timeline.hash_of(*match));
  if (json) {
    print_json({{"step", step}, {"hash", hash}, {viewpoint.sees_all() ? "state" : "view", to_json(fields)}});
  } else {
    fmt::print("step {}, hash {}\n", step, hash);
    for (const FieldValue& leaf : list_fields(fields)) fmt::print("  {} = {}\n", leaf.path, leaf.value);
  }
  return Exit::done;
}

Exit inspect_file(const InspectFlags& flags) {
  const Result<std::vector<Identity>> keys = flags.reader.keys();
  if (!keys) return stop(keys.error());
  const Timeline timeline = open_and_warn(flags.file, *keys);
  if (!timeline.playable()) return Exit::bad_usage;
  if (flags.step) return print_state(timeline, *flags.step, flags.json);
  const Verification& verification = timeline.verification();
  flags.json ? print_json(header_json(verification)) : print_header(verification);
  print_entries(timeline, flags.json);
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
  flags->reader.add_to(command);
  command.json_flag(flags->json);
  command.action([flags] { return inspect_file(*flags); });
}

}  // namespace ludo
