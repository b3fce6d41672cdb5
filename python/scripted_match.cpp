#include "python/scripted_match.h"

#include <fmt/format.h>

#include <algorithm>

#include "bots/protocol/result_json.h"
#include "core/log/seat_request.h"
#include "python/refusal.h"
#include "replays/analysis/visibility.h"
#include "replays/format/branching.h"
#include "replays/format/frames.h"
#include "replays/format/solo_recorder.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

/// No seat may claim to be a person or a built-in bot, since the script can overrule either. And the seed counts as
/// chosen, since the script can look at a deal and try another.
Header scripted_header(const Game& game, MatchSetup setup, std::span<const std::string> names) {
  Header header{.setup = std::move(setup), .seed_chosen = true, .machines = {{"Python"}}};
  for (std::size_t seat = 0; seat < header.setup.seats; ++seat) {
    const std::string name = seat < names.size() ? names[seat] : fmt::format("seat {}", seat);
    must(check_name(name));
    header.seats.push_back(seat_info(game, {name, "cmd:python3"}, 0, header.seats));
  }
  return header;
}

}  // namespace

ScriptedMatch::Past::~Past() {
  // Left to themselves, the destructors would nest as deep as the match is long.
  while (before.use_count() == 1) before = std::move(before->before);
}

ScriptedMatch ScriptedMatch::start(const ResolvedSetup& resolved, std::span<const std::string> names) {
  if (names.size() > resolved.setup.seats) throw Refusal("there are more names than seats");
  return ScriptedMatch({std::make_shared<const Header>(scripted_header(*resolved.game, resolved.setup, names)),
                        resolved.prepared->start(resolved.setup.seed)});
}

ScriptedMatch ScriptedMatch::made_up(MatchSetup setup, std::unique_ptr<AnyMatch> match) {
  auto header = std::make_shared<const Header>(scripted_header(match->game(), std::move(setup), {}));
  ScriptedMatch made({std::move(header), std::move(match)});
  made.made_up_ = true;
  return made;
}

ScriptedMatch ScriptedMatch::imagine(Viewpoint viewpoint, std::uint64_t seed) const {
  Header header = state_.header();
  header.setup.seed = seed;
  ScriptedMatch made({std::make_shared<const Header>(std::move(header)), match().imagine(viewpoint, seed)});
  made.made_up_ = true;
  return made;
}

ScriptedMatch ScriptedMatch::load(const std::filesystem::path& path, std::optional<std::int64_t> at) {
  const Bytes file =
      must(read_file(path, kReplayBytesMax), file_exists(path) ? Refusal::Kind::file : Refusal::Kind::missing_file);
  std::vector<Step> steps;
  std::shared_ptr<const MatchState> recorded;
  const Verification verified = verify_replay(file, [&](const MatchState& before, const Entry& entry) {
    const Step* const step = std::get_if<Step>(&entry);
    if (step == nullptr || recorded) return;
    if (at == before.match().step()) {
      recorded = std::make_shared<const MatchState>(before);
    } else {
      steps.push_back(*step);
    }
  });
  if (verified.verdict != Verdict::valid && verified.verdict != Verdict::unfinished) {
    throw Refusal(fmt::format("{}: {}: {}", path.string(), verdict_name(verified.verdict), verified.reason_text()));
  }
  if (!verified.state) throw Refusal(fmt::format("{}: {}", path.string(), verified.reason_text()));
  const MatchState& last = *verified.state;
  if (last.keeps_secrets() || has_made_up_cards(last)) {
    throw Refusal(
        fmt::format("{} is a face-down match that is not finished, so loading it would show its secrets: "
                    "`ludostep inspect` shows what you may see",
                    path.string()));
  }
  if (at && (*at < 0 || *at > last.match().step())) {
    throw Refusal(fmt::format("there is no step {}: the replay has steps 0 to {}", *at, last.match().step()));
  }

  const Header& parent = last.header();
  Header header = scripted_header(last.match().game(), parent.setup, parent.seat_names());
  set_parent(header, last, path, static_cast<std::uint32_t>(steps.size()));
  ScriptedMatch loaded(must(MatchState::open(std::move(header))));
  for (Step& step : steps) loaded.play(inherited_step(std::move(step)));
  if (!recorded) recorded = std::make_shared<const MatchState>(last);
  // The middle of a face-down match withholds ranks that its end has since made public.
  if (!recorded->keeps_secrets()) loaded.recorded_ = std::move(recorded);
  return loaded;
}

Seat ScriptedMatch::seat(std::int64_t number) const {
  if (number >= 0 && number < match().seats()) return static_cast<Seat>(number);
  throw Refusal(fmt::format("there is no seat {}: the seats are 0 to {}", number, match().seats() - 1));
}

void ScriptedMatch::step(std::vector<SeatOrder> orders) {
  std::ranges::sort(orders, {}, &SeatOrder::seat);
  play({.orders = std::move(orders)});
  recorded_.reset();
}

void ScriptedMatch::play(Step step) {
  must(state_.play(step.orders, step.proof), Refusal::Kind::illegal_order);
  if (!made_up_) past_ = std::make_shared<Past>(std::move(past_), std::move(step));
}

std::string ScriptedMatch::result_line() const {
  return json_line(match_json(recorded_ ? *recorded_ : state_));
}

void ScriptedMatch::save(const std::filesystem::path& path) const {
  if (made_up_) throw Refusal("an imagined match cannot be saved, because no orders led to its position");
  must(check_unused(path), Refusal::Kind::existing_file);
  std::vector<const Step*> steps;
  for (const Past* past = past_.get(); past != nullptr; past = past->before.get()) steps.push_back(&past->step);
  std::ranges::reverse(steps);

  // A key that is thrown away, so that the seal is never taken for a person's word that they played this match.
  const Identity identity = Identity::generate();
  const Header stamp = new_header({}, true);
  Header header = state_.header();
  header.date = stamp.date;
  header.nonce = stamp.nonce;
  header.machines.front().key = identity.key();

  MatchState state = must(MatchState::open(header));
  SoloRecorder recorder = must(SoloRecorder::create(path, header, identity), Refusal::Kind::file);
  for (const Step* step : steps) {
    must(state.play(step->orders, step->proof));
    recorder.add(Step{step->orders, state.match().hash(), step->elapsed_ms, step->proof});
  }
  must(recorder.finish(state), Refusal::Kind::file);
}

}  // namespace ludo
