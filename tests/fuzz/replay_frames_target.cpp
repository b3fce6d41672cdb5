// A replay: as it is, or as a header, a map and entries that are given right checksums, hashes and seals. A
// face-down one starts from a real draw, and its entries are signed too.

#include "bots/protocol/result_json.h"
#include "core/log/seat_request.h"
#include "core/serialize/byte_archive.h"
#include "replays/analysis/move_list.h"
#include "replays/analysis/review.h"
#include "replays/face_down/draw.h"
#include "replays/format/frames.h"
#include "replays/format/recording.h"
#include "replays/format/take_back.h"
#include "replays/sidecars/desync_report.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/signing.h"
#include "tests/fuzz/target.h"
#include "tests/net/simulator/simulated_lan.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum ReplayForm : std::uint8_t { kAsItIs, kMended, kReplayForms };

void try_taking_back(ByteView file, const Timeline& timeline) {
  const auto steps = static_cast<std::uint32_t>(hash_bytes(file).value % (timeline.steps() + 1));
  const Result<Recording> shorter = take_back(file, 0, steps);
  if (!accepted(shorter)) return;
  const Verification verified = verify_replay(shorter->bytes());
  require(verified.verdict == Verdict::unfinished, verified.reason_text());
  require(verified.state->match().hash() == timeline.match_at(steps)->hash());
}

/// Does what `verify`, `inspect` and the viewer do.
Verification open_replay(ByteView file) {
  const Timeline timeline(file);
  const Verification& verified = timeline.verification();
  require_plain(verified.reason_text());
  require(verified.reason.empty() == (verified.verdict == Verdict::valid));
  const Result<Header> header = read_header(scratch_file("a.replay", file));
  require(accepted(header) || !timeline.playable());
  if (!timeline.playable()) return verified;
  require(*header == timeline.header());

  Recording copy(timeline.header());
  for (std::uint32_t step = 0; step <= timeline.steps(); ++step) {
    if (step > 0) copy.append(timeline.step(step));
    for (const OrderText& order : orders_seen(timeline, step, Viewpoint::everything())) require_plain(order.words);
    for (const Entry& entry : timeline.entries_after(step)) {
      copy.append(entry);
      if (const auto* note = std::get_if<DesyncNote>(&entry)) require(!desync_report(timeline.header(), *note).empty());
    }
  }
  const ByteView sound = file.substr(0, verified.sound_bytes);
  // A timeline holds back the last step of a dealt match until the audit.
  require(has_made_up_cards(*verified.state) ? sound.starts_with(copy.bytes()) : sound == copy.bytes(),
          "a match has only one file");

  const std::vector<std::string> names = timeline.header().seat_names();
  const MoveList move_list =
      build_move_list(timeline, Viewpoint::of(0), [&](const Text& text) { return text.str(names); });
  for (const MoveListRow& line : move_list.lines) require_plain(line.text);
  require(!json_line(match_json(*verified.state)).empty());
  require_plain(replay_file_name(timeline.header()) + date_text(timeline.header()));
  if (timeline.header().machines.size() == 1) try_taking_back(file, timeline);
  return verified;
}

/// Adds the rest of the input to the recording, and plays it.
void append_mended(Input& input, Result<MatchState>& state, Recording& recording) {
  // What is refused is left out, unless it is last, so that the entries after it count too.
  while (state && !input.empty()) {
    const Bytes part = input.part();
    std::optional<Entry> entry = play_mended(*state, part);
    Seal* const seal = entry ? std::get_if<Seal>(&*entry) : nullptr;
    if (seal != nullptr && seal->signature == Signature()) {
      seal->signature = test_identity(seal->machine).sign(SealedText().of_prefix(recording.prefix(seal->entries)));
    }
    if (entry || input.empty()) recording.append_encoded(entry ? encode_entry(*entry) : part);
  }
}

struct MendedReplay {
  Recording recording;
  Result<MatchState> state;
};

std::optional<MendedReplay> mended_replay(Input input) {
  Result<Header> header = decode<Header>(input.part());
  if (!header) return std::nullopt;
  header->setup.map = input.part();
  MendedReplay replay{Recording(*header),
                      check_header(*header) ? MatchState::open(*header) : Error("the header is wrong")};
  if (replay.state && !accepted(check_draw(*header, replay.state->match().deck().size())))
    replay.state = Error("the draw is wrong");
  append_mended(input, replay.state, replay.recording);
  return replay;
}

void check_agreement(const MendedReplay& replay) {
  const Verification verified = open_replay(replay.recording.bytes());
  require(verified.state.has_value() == static_cast<bool>(replay.state));
  if (!replay.state || (replay.state->match().is_over() && has_made_up_cards(*replay.state))) return;
  require(verified.state->entries() == replay.state->entries(), verified.reason_text());
  require(verified.state->public_match().hash() == replay.state->public_match().hash());
}

void run_replay(Input input) {
  if (input.choice(kReplayForms) == kAsItIs) {
    open_replay(input.part());
  } else if (const std::optional<MendedReplay> replay = mended_replay(input)) {
    check_agreement(*replay);
  }
}

/// A whole review takes too long under the sanitizers, so a longer one is cancelled after it has judged two orders.
void run_review(Input input) {
  const std::optional<MendedReplay> replay = mended_replay(input);
  if (!replay) return;
  const Timeline timeline(replay->recording.bytes());
  if (!accepted(check_reviewable(timeline)) || timeline.steps() > 4) return;
  std::uint32_t calls = 0;
  const Result<Review> review =
      review_match(timeline, [&](int /*percent*/) { return ++calls <= timeline.steps() + 4; });
  if (!accepted(review)) return;
  require(review->steps.size() == timeline.steps() + 1);
  for (const ReviewedStep& step : review->steps) {
    for (const double chances : step.chances) require(chances >= 0 && chances <= 1);
    for (const Mistake& mistake : step.mistakes)
      must(timeline.match_at(mistake.step - 1)->check(mistake.seat, mistake.better));
  }
}

Header seed_header(const SetupRequest& request, std::size_t machines) {
  const ResolvedSetup resolved = must(resolve_setup(request));
  Header header{.setup = resolved.setup, .date = 1'700'000'000, .labels = {{"event", "first"}}};
  header.machines = {{"Zoë", test_identity(0).key()}, {"B", test_identity(1).key()}};
  header.machines.resize(machines);
  for (int seat = 0; seat < request.seats; ++seat) {
    header.seats.push_back(seat_info(*resolved.game, {"A", "bot:random"}, seat % machines, header.seats));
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
  for (const auto kind : {SeatChange::Kind::hint, SeatChange::Kind::took_back, SeatChange::Kind::paused})
    add(SeatChange{.kind = kind});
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

Bytes entry_parts(std::span<const Entry> entries) {
  Bytes parts;
  for (const Entry& entry : entries) parts += written({}, encode_entry(entry));
  return parts;
}

/// What mended_replay() reads.
Bytes replay_parts(Header header, std::span<const Entry> entries) {
  const Bytes map = std::exchange(header.setup.map, {});
  return written({}, encode_header(header)) + written({}, map) + entry_parts(entries);
}

/// An unfinished match of one machine, with its first step or two and its notes.
Bytes solo_parts(const SetupRequest& request, std::ptrdiff_t steps) {
  const Header header = seed_header(request, 1);
  std::vector<Entry> entries = seed_entries(header);
  const auto is_too_late = [&](const Entry& entry) { return std::holds_alternative<Step>(entry) && --steps < 0; };
  entries.erase(std::ranges::find_if(entries, is_too_late), entries.end());
  return replay_parts(header, entries);
}

std::vector<Bytes> replay_seeds() {
  std::vector<Bytes> seeds;
  for (const SetupRequest& request : varied_requests()) {
    Header header = seed_header(request, 2);
    seeds.push_back(char{kMended} + replay_parts(header, seed_entries(header)));
    seeds.push_back(char{kMended} + solo_parts(request, 2));
    if (!request.options.empty()) header.format = 1;
    Recording file(header);
    for (const Entry& entry : seed_entries(header)) file.append(entry);
    seeds.push_back(written({kAsItIs}, file.bytes()));
  }
  return seeds;
}

std::vector<Bytes> review_seeds() {
  std::vector<Bytes> seeds;
  for (const SetupRequest& request : varied_requests()) {
    if (request.options.empty()) seeds.push_back(solo_parts(request, 1));
  }
  return seeds;
}

struct FaceDownMatch {
  Header header;
  std::vector<Entry> entries;  // Its seals are left unsigned.
};

/// Short matches of every game. Where there are three machines, one of them crashes.
const std::vector<FaceDownMatch>& face_down_matches() {
  static const std::vector<FaceDownMatch> matches = [] {
    std::vector<FaceDownMatch> played;
    for (const SetupRequest& request : varied_requests()) {
      SimulatedLan lan({.setup = request, .face_down = true, .think_ms = 8, .resign_from_step = 3});
      lan.play_until_step(1);
      lan.act(1, [](Session& session) { must(session.say("hello")); });
      if (lan.size() > 2) lan.crash(2);
      lan.play_to_end();
      if (!lan[0].header.value().is_face_down()) continue;  // An option chose its deal.
      FaceDownMatch& match = played.emplace_back(FaceDownMatch{*lan[0].header, {}});
      verify_replay(lan[0].file, [&](const MatchState&, const Entry& entry) {
        if (Seal* const seal = std::get_if<Seal>(&match.entries.emplace_back(entry))) seal->signature = {};
      });
    }
    return played;
  }();
  return matches;
}

/// Half the choices stand for a header that is given in full.
void run_face_down(Input input) {
  if (input.choice(2) == 0) return run_replay(input);
  const Header& header = input.one_of(face_down_matches()).header;
  MendedReplay replay{Recording(header), MatchState::open(header)};
  append_mended(input, replay.state, replay.recording);
  check_agreement(replay);
}

std::vector<Bytes> face_down_seeds() {
  std::vector<Bytes> seeds;
  for (const FaceDownMatch& match : face_down_matches()) {
    seeds.push_back(Bytes{1, static_cast<char>(&match - face_down_matches().data())} + entry_parts(match.entries));
    seeds.push_back(Bytes{0, kMended} + replay_parts(match.header, {}));
  }
  return seeds;
}

}  // namespace

Target replay_frames_target() {
  return {"replay_frames", run_replay, replay_seeds};
}

Target face_down_logs_target() {
  return {"face_down_logs", run_face_down, face_down_seeds};
}

Target reviews_target() {
  return {"reviews", run_review, review_seeds};
}

}  // namespace ludo::fuzz
