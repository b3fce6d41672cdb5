#include "replays/analysis/timeline.h"

#include <algorithm>
#include <bit>

#include "platform/files.h"
#include "replays/format/frames.h"

namespace ludo {
namespace {

// A match cannot tell its size, so it is judged from its fields: room for the widest number, and as much again for
// spare capacity, on top of a page for what the fields do not show.
constexpr std::size_t kKeyframeBaseBytes = 4096;
constexpr std::size_t kKeyframeFieldBytes = 16;
// Listing the fields costs far more than a copy.
constexpr std::size_t kKeyframesPerWeighing = 64;

std::size_t weight_of_fields(const Field& field) {
  std::size_t bytes = kKeyframeFieldBytes + (field.kind == Field::Kind::text ? 4 * field.value.size() : 0);
  for (const Field& child : field.children) bytes += weight_of_fields(child);
  return bytes;
}

}  // namespace

Timeline::Timeline(ByteView file, std::size_t keyframe_bytes_max, std::span<const Identity> keys) {
  std::optional<MatchState> before_last_step;
  const auto take = [&](const MatchState& before, const Entry& entry) {
    if (std::holds_alternative<Step>(entry)) {
      offer_keyframe(before.match(), keyframe_bytes_max);
      entry_of_step_.push_back(before.entries());
      if (before.deal()) before_last_step = before;
    }
    entries_.push_back(entry);
  };
  verification_ = verify_replay(file, take, keys);
  if (!playable()) return;
  // The last step shows every hand, so it waits for the audit to tell the true ones.
  if (last_position().is_over() && has_made_up_cards(*verification_.state) && before_last_step) {
    verification_.state = std::move(before_last_step);
  }
  visibility_ = Visibility(*verification_.state, keys);
  // The last entry seen may have been refused.
  entries_.resize(verification_.state->entries());
  entry_of_step_.resize(last_position().step());
  if (keyframes_.empty()) offer_keyframe(last_position(), keyframe_bytes_max);
}

Timeline Timeline::open(const std::filesystem::path& path, std::span<const Identity> keys) {
  const Result<Bytes> file = read_file(path, kReplayBytesMax);
  return file ? Timeline(*file, kKeyframeBytesMax, keys)
              : Timeline(Verification{Verdict::not_a_replay, file.error().text()});
}

Viewpoint Timeline::permitted(Viewpoint viewpoint) const {
  const bool exists = !viewpoint.is_seat() || viewpoint.seat < header().setup.seats;
  return exists && visibility_.allows(viewpoint) ? viewpoint : Viewpoint::spectator();
}

Hash Timeline::hash_of(const AnyMatch& match) const {
  if (!has_made_up_cards(*verification_.state)) return match.hash();
  return match.step() > 0 ? step(match.step()).hash : MatchState::open(header())->public_match().hash();
}

void Timeline::offer_keyframe(const AnyMatch& match, std::size_t bytes_max) {
  if (match.step() % interval_ != 0) return;
  if (keyframes_.size() % kKeyframesPerWeighing == 0 || std::has_single_bit(keyframes_.size())) {
    keyframe_weight_ = std::max(keyframe_weight_, kKeyframeBaseBytes + weight_of_fields(match.state_fields()));
  }
  keyframes_.push_back(match.clone());
  while (keyframe_bytes() > bytes_max && keyframes_.size() > 1) {
    const std::size_t kept = (keyframes_.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i) keyframes_[i] = std::move(keyframes_[2 * i]);
    keyframes_.resize(kept);
    interval_ *= 2;
  }
}

std::span<const Entry> Timeline::entries_after(std::uint32_t number) const {
  if (number > steps()) return {};
  const std::size_t first = number == 0 ? 0 : entry_of_step_[number - 1] + 1;
  const std::size_t end = number == steps() ? entries_.size() : entry_of_step_[number];
  return std::span(entries_).subspan(first, end - first);
}

std::unique_ptr<AnyMatch> Timeline::match_at(std::uint32_t number) const {
  number = std::min(number, steps());
  // From a keyframe before the step, because keyframes hold no events.
  std::unique_ptr<AnyMatch> match = keyframes_[number == 0 ? 0 : (number - 1) / interval_]->clone();
  while (match->step() + 1 < number) advance(*match);
  match->keep_events(true);
  if (number > 0) advance(*match);
  return match;
}

void Timeline::advance(AnyMatch& match) const {
  // These orders were accepted in this very position when the file was verified.
  const Step& next = step(match.step() + 1);
  std::ignore = play_step(match, next.orders, next.proof);
}

}  // namespace ludo
