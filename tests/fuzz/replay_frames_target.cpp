// A replay: as it is, or as a header, a map and entries that are given right checksums, hashes and seals.

#include "bots/protocol/result_json.h"
#include "core/log/seat_request.h"
#include "core/serialize/byte_archive.h"
#include "replays/analysis/move_list.h"
#include "replays/format/frames.h"
#include "replays/format/recording.h"
#include "replays/sidecars/desync_report.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum ReplayForm : std::uint8_t { kAsItIs, kMended, kReplayForms };

const Identity& sealer(MachineId machine) {
  static const std::array identities{Identity(KeySeed{0}), Identity(KeySeed{1})};
  return identities[machine % identities.size()];
}

/// Does what `verify`, `inspect` and the viewer do.
Verification open_replay(ByteView file) {
  const Timeline timeline(file);
  const Verification& verified = timeline.verification();
  require_plain(verified.reason_text());
  require(verified.reason.empty() == (verified.verdict == Verdict::valid));
  if (!timeline.playable()) return verified;

  Recording copy(timeline.header());
  for (std::uint32_t step = 0; step <= timeline.steps(); ++step) {
    if (step > 0) copy.append(timeline.step(step));
    for (const OrderText& order : orders_seen(timeline, step, Viewpoint::everything())) require_plain(order.words);
    for (const Entry& entry : timeline.entries_after(step)) {
      copy.append(entry);
      if (const auto* note = std::get_if<DesyncNote>(&entry)) require(!desync_report(timeline.header(), *note).empty());
    }
  }
  require(copy.bytes() == file.substr(0, verified.sound_bytes), "a match has only one file");

  const std::vector<std::string> names = timeline.header().seat_names();
  const MoveList move_list =
      build_move_list(timeline, Viewpoint::of(0), [&](const Text& text) { return text.str(names); });
  for (const MoveListRow& line : move_list.lines) require_plain(line.text);
  require(!json_line(match_json(*verified.state)).empty());
  require_plain(replay_file_name(timeline.header()) + date_text(timeline.header()));
  return verified;
}

void run_mended(Input input) {
  Result<Header> header = decode<Header>(input.part());
  if (!header) return;
  header->setup.map = input.part();
  Recording recording(*header);
  Result<MatchState> state = check_header(*header) ? MatchState::open(*header) : Error("the header is wrong");
  // What is refused is left out, unless it is last, so that the entries after it count too.
  while (state && !input.empty()) {
    const Bytes part = input.part();
    std::optional<Entry> entry = play_mended(*state, part);
    Seal* const seal = entry ? std::get_if<Seal>(&*entry) : nullptr;
    if (seal != nullptr && seal->signature == Signature()) {
      seal->signature = sealer(seal->machine).sign(SealedText().of_prefix(recording.prefix(seal->entries)));
    }
    if (entry || input.empty()) recording.append_encoded(entry ? encode_entry(*entry) : part);
  }
  const Verification verified = open_replay(recording.bytes());
  require(verified.state.has_value() == static_cast<bool>(state));
  if (!state) return;
  require(verified.state->entries() == state->entries(), verified.reason_text());
  require(verified.state->match().hash() == state->match().hash());
}

void run_replay(Input input) {
  if (input.choice(kReplayForms) == kMended) return run_mended(input);
  open_replay(input.part());
}

Header seed_header(const SetupRequest& request) {
  const ResolvedSetup resolved = must(resolve_setup(request));
  Header header{.setup = resolved.setup, .date = 1'700'000'000, .labels = {{"event", "first"}}};
  header.machines = {{"Zoë", sealer(0).key()}, {"B", sealer(1).key()}};
  for (int seat = 0; seat < request.seats; ++seat) {
    header.seats.push_back(seat_info(*resolved.game, {"A", "bot:random"}, seat % 2, header.seats));
  }
  if (!request.options.empty()) header.parent = Parent{Hash{1}, "parent.replay", 1};
  return header;
}

/// A short match with every kind of entry. Its seals are left unsigned.
std::vector<Entry> seed_entries(const Header& header) {
  MatchState state = must(MatchState::open(header));
  const AnyMatch& match = state.match();
  std::vector<Entry> entries;
  const auto add = [&](const Entry& entry) {
    if (std::optional<Entry> played = play_mended(state, encode_entry(entry))) entries.push_back(std::move(*played));
  };
  const auto add_step = [&](bool resigning) {
    Step step{bot_orders(match, {"random"})};
    for (SeatOrder& order : step.orders) {
      if (resigning) order.order = must(match.parse_order("resign"));
      if (state.bot_stands_in(order.seat)) order.origin = Origin::stand_in;
      if (header.parent && match.step() == 0) order.origin = Origin::inherited;
    }
    add(step);
  };
  add_step(false);
  add(Chat{1, "Watcher", "hello"});
  add(SeatChange{.kind = SeatChange::Kind::hint});
  add(MembershipChange{1, MembershipChange::Kind::left});
  add(SeatChange{.seat = 1});
  add_step(false);
  add(Fork{MachineSet::first(2)});
  add(DesyncNote{1, {"A: pass"}, MachineSet::only(1), {}, {{0, Hash{1}, "g++"}}, {{"round", {"1"}}}, 2});
  add(SeatChange{.kind = SeatChange::Kind::fault, .reason = "crashed"});
  add_step(false);
  for (int round = 0; round < kSeatsMax && !match.is_over(); ++round) add_step(true);
  for (const MachineId machine : state.all_machines()) add(Seal{machine, state.entries()});
  add(End());
  return entries;
}

std::vector<Bytes> replay_seeds() {
  std::vector<Bytes> seeds;
  for (const SetupRequest& request : varied_requests()) {
    Header header = seed_header(request);
    const std::vector<Entry> entries = seed_entries(header);
    Recording file(header);
    const Bytes map = std::exchange(header.setup.map, {});
    Bytes parts = written({kMended}, encode_header(header)) + written({}, map);
    for (const Entry& entry : entries) {
      file.append(entry);
      parts += written({}, encode_entry(entry));
    }
    seeds.insert(seeds.end(), {parts, written({kAsItIs}, file.bytes())});
  }
  return seeds;
}

}  // namespace

Target replay_frames_target() {
  return {"replay_frames", run_replay, replay_seeds};
}

}  // namespace ludo::fuzz
