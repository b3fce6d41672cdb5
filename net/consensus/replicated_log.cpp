#include "net/consensus/replicated_log.h"

#include "replays/format/frames.h"

namespace ludo {

Listing listing_to_send(const AnyMatch& match) {
  constexpr std::size_t kListingBytesMax = std::size_t{256} * 1024;
  Listing listing = list_fields(match.state_fields());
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

void ReplicatedLog::play_trial() {
  trial_->after = state_;
  if (!trial_->after->play(std::get<Step>(trial_->entry).orders)) {
    trial_->after.reset();
    trial_->hash = {};
    return;
  }
  if (drill_ && drill_->step == trial_->after->match().step()) {
    // With nobody to compare with, a wrong hash would go straight into the replay.
    for (int i = 0; i < strength_ && state_.voters().size() > 1; ++i) trial_->after->corrupt();
    if (!drill_->every_time) drill_.reset();
  }
  trial_->hash = trial_->after->match().hash();
}

ReplicatedLog::Fit ReplicatedLog::fit_of_trial() const {
  if (const Step* const step = tried_step())
    return trial_->after && trial_->hash == step->hash ? Fit::fits : Fit::differs;
  return Fit::fits;
}

ReplicatedLog::Fit ReplicatedLog::try_entry(ByteView entry) {
  if (!trial_ || trial_->bytes != entry) {
    PendingEntry trial{Bytes(entry)};
    if (recording_.bytes().size() + entry.size() + 8 > kReplayBytesMax || entry.size() > kFrameBytesMax ||
        !decode_entry(entry, trial.entry) || !state_.check(trial.entry)) {
      return Fit::refused;
    }
    const Seal* const seal = std::get_if<Seal>(&trial.entry);
    if (seal != nullptr && !recording_.holds(*seal, header().machines[seal->machine].key)) return Fit::refused;
    trial_ = std::move(trial);
    if (tried_step() != nullptr) play_trial();
  }
  if (fit_of_trial() == Fit::differs) recheck();
  return fit_of_trial();
}

std::optional<Bytes> ReplicatedLog::with_own_hash(Step step) {
  trial_ = PendingEntry{.entry = std::move(step)};
  play_trial();
  if (!trial_->after) {
    trial_.reset();
    return std::nullopt;
  }
  std::get<Step>(trial_->entry).hash = trial_->hash;
  return trial_->bytes = encode_entry(trial_->entry);
}

StateDump ReplicatedLog::testimony_of_trial() const {
  return {.step = match().step() + 1,
          .hash = trial_->hash,
          .fields = listing_to_send(trial_->after ? trial_->after->match() : match())};
}

bool ReplicatedLog::recheck() {
  if (tried_step() == nullptr || std::exchange(rechecked_, true)) return false;
  StateDump before = testimony_of_trial();
  state_ = replayed_to(match().step());
  play_trial();
  if (trial_->hash == before.hash) return false;
  before.repaired = true;
  if (!testimony_) testimony_ = std::move(before);
  return true;
}

void ReplicatedLog::stand_by_trial() {
  const bool already =
      testimony_ && !testimony_->repaired && tried_step() != nullptr && testimony_->hash == trial_->hash;
  if (tried_step() != nullptr && !already) testimony_ = testimony_of_trial();
}

ReplicatedLog::Fit ReplicatedLog::append(ByteView entry, Effects& effects) {
  if (const Fit fit = try_entry(entry); fit != Fit::fits) return fit;
  if (trial_->after) {
    state_ = std::move(*trial_->after);
    step_ends_.push_back(entries());
  } else {
    std::ignore = state_.apply(trial_->entry);
  }
  heads_.push_back(head_with(trial_->bytes));
  recording_.append_encoded(trial_->bytes);
  effects.entries.push_back(std::move(trial_->entry));
  trial_.reset();
  rechecked_ = false;
  if (testimony_ && !testimony_->repaired) testimony_.reset();
  return Fit::fits;
}

}  // namespace ludo
