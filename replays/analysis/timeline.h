#pragma once

#include "replays/analysis/visibility.h"
#include "replays/format/verify.h"

namespace ludo {

/// A replay's sound part, ready to be shown at any step. It keeps a copy of the match every so many steps, and never
/// changes once it is made, so threads may share it.
class Timeline {
 public:
  static constexpr std::size_t kKeyframeBytesMax = std::size_t{256} << 20;

  /// Verifies the file and takes the keyframes in one pass. They are spaced more widely if they would pass the budget.
  /// `keys` are the reader's: see Visibility.
  explicit Timeline(ByteView file, std::size_t keyframe_bytes_max = kKeyframeBytesMax,
                    std::span<const Identity> keys = {});
  static Timeline open(const std::filesystem::path& path, std::span<const Identity> keys = {});

  const Verification& verification() const { return verification_; }
  /// Whether the header could be used. All that follows needs this.
  bool playable() const { return verification_.state.has_value(); }

  const Visibility& visibility() const { return visibility_; }
  /// The viewpoint, or a spectator's if the replay has no such seat or the reader may not take it.
  Viewpoint permitted(Viewpoint viewpoint) const;

  const Header& header() const { return verification_.state->header(); }
  const AnyMatch& last_position() const { return verification_.state->match(); }
  const Game& game() const { return last_position().game(); }
  std::uint32_t steps() const { return static_cast<std::uint32_t>(entry_of_step_.size()); }

  /// From 1 to steps().
  const Step& step(std::uint32_t number) const { return std::get<Step>(entries_[entry_of_step_.at(number - 1)]); }
  /// Chat, departures and the like, between this step and the next. Step 0 is the start.
  std::span<const Entry> entries_after(std::uint32_t number) const;

  /// The match after that many steps, or after the last one, with the events of the step that led there.
  std::unique_ptr<AnyMatch> match_at(std::uint32_t number) const;
  /// The hash of a match that came from match_at(). While cards are hidden, it is the one that all machines share.
  Hash hash_of(const AnyMatch& match) const;
  /// Plays the next step on a match that came from match_at().
  void advance(AnyMatch& match) const;

  std::uint32_t keyframe_interval() const { return interval_; }
  /// An estimate that errs on the high side.
  std::size_t keyframe_bytes() const { return keyframes_.size() * keyframe_weight_; }

 private:
  explicit Timeline(Verification failure) : verification_(std::move(failure)) {}
  void offer_keyframe(const AnyMatch& match, std::size_t bytes_max);

  Verification verification_;
  Visibility visibility_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> entry_of_step_;
  std::vector<std::unique_ptr<const AnyMatch>> keyframes_;  // At steps 0, interval_, 2 * interval_...
  std::uint32_t interval_ = 32;
  std::size_t keyframe_weight_ = 0;  // Of the heaviest that was weighed.
};

}  // namespace ludo
