#include "net/consensus/replicated_log.h"

#include "replays/face_down/proofs.h"
#include "replays/format/frames.h"

namespace ludo {

Listing listing_to_send(const MatchState& state) {
  constexpr std::size_t kListingBytesMax = std::size_t{256} * 1024;
  const AnyMatch& match = state.public_match();
  const bool secret = state.header().is_face_down() && match.game().traits.secrets;
  Listing listing = list_fields(secret ? match.view_fields(Viewpoint::spectator()) : match.state_fields());
  if (secret) listing.push_back({"hash", to_string(match.hash())});
  std::size_t bytes = 0;
  std::erase_if(listing, [&](const FieldValue& leaf) {
    bytes += leaf.path.size() + leaf.value.size() + 4;
    return bytes > kListingBytesMax;
  });
  return listing;
}

ReplicatedLog::ReplicatedLog(MatchState start, int strength)
    : start_(start), state_(std::move(start)), recording_(header()), heads_{match_id(header())}, strength_(strength) {}

Step ReplicatedLog::step(std::uint32_t number) const {
  Entry entry;
  std::ignore = decode_entry(recording_.payload(step_ends_[number] - 1), entry);
  return std::get<Step>(entry);
}

MatchState ReplicatedLog::replayed_to(std::uint32_t step) const {
  MatchState replayed = start_;
  Entry entry;
  while (replayed.entries() < (step == match().step() ? entries() : step_ends_[step])) {
    const Result<void> decoded = decode_entry(recording_.payload(replayed.entries()), entry);
    if (!decoded || !replayed.apply(entry)) throw std::runtime_error("this machine no longer computes its own log");
  }
  return replayed;
}

void ReplicatedLog::play_pending() {
  pending_->after = state_;
  const Step& step = std::get<Step>(pending_->entry);
  if (!pending_->after->play(step.orders, step.proof)) {
    pending_->after.reset();
    pending_->hash = {};
    return;
  }
  if (injected_desync_ && injected_desync_->step == pending_->after->match().step()) {
    // With nobody to compare with, a wrong hash would go straight into the replay.
    for (int i = 0; i < strength_ && state_.voters().size() > 1; ++i) pending_->after->corrupt();
    if (!injected_desync_->every_time) injected_desync_.reset();
  }
  pending_->hash = pending_->after->public_match().hash();
}

ReplicatedLog::Fit ReplicatedLog::fit_of_pending() const {
  if (const Step* const step = tried_step())
    return pending_->after && pending_->hash == step->hash ? Fit::fits : Fit::differs;
  return Fit::fits;
}

bool ReplicatedLog::allows(const Entry& entry) const {
  return state_.check(entry) && check_proof(state_, entry);
}

ReplicatedLog::Fit ReplicatedLog::try_entry(ByteView entry) {
  if (!pending_ || pending_->bytes != entry) {
    PendingEntry pending{Bytes(entry)};
    if (recording_.bytes().size() + entry.size() + 8 > kReplayBytesMax || entry.size() > kFrameBytesMax ||
        !decode_entry(entry, pending.entry) || !allows(pending.entry)) {
      return Fit::refused;
    }
    const Seal* const seal = std::get_if<Seal>(&pending.entry);
    if (seal != nullptr && !recording_.holds(*seal, header().machines[seal->machine].key)) return Fit::refused;
    pending_ = std::move(pending);
    if (tried_step() != nullptr) play_pending();
  }
  if (fit_of_pending() == Fit::differs) recheck();
  return fit_of_pending();
}

std::optional<Bytes> ReplicatedLog::with_own_hash(Step step) {
  pending_ = PendingEntry{.entry = std::move(step)};
  play_pending();
  if (!pending_->after) {
    pending_.reset();
    return std::nullopt;
  }
  std::get<Step>(pending_->entry).hash = pending_->hash;
  return pending_->bytes = encode_entry(pending_->entry);
}

StateDump ReplicatedLog::dump_of_pending() const {
  return {.step = match().step() + 1,
          .hash = pending_->hash,
          .fields = listing_to_send(pending_->after ? *pending_->after : state_)};
}

bool ReplicatedLog::recheck() {
  if (tried_step() == nullptr || std::exchange(rechecked_, true)) return false;
  StateDump before = dump_of_pending();
  state_ = replayed_to(match().step());
  play_pending();
  if (pending_->hash == before.hash) return false;
  before.repaired = true;
  if (!state_dump_) state_dump_ = std::move(before);
  return true;
}

void ReplicatedLog::stand_by_pending() {
  const bool already =
      state_dump_ && !state_dump_->repaired && tried_step() != nullptr && state_dump_->hash == pending_->hash;
  if (tried_step() != nullptr && !already) state_dump_ = dump_of_pending();
}

std::optional<Entry> ReplicatedLog::append(ByteView entry) {
  if (try_entry(entry) != Fit::fits) return std::nullopt;
  if (pending_->after) {
    state_ = std::move(*pending_->after);
    step_ends_.push_back(entries());
  } else {
    std::ignore = state_.apply(pending_->entry);
  }
  heads_.push_back(head_with(pending_->bytes));
  recording_.append_encoded(pending_->bytes);
  rechecked_ = false;
  if (state_dump_ && !state_dump_->repaired) state_dump_.reset();
  return std::exchange(pending_, std::nullopt)->entry;
}

}  // namespace ludo
