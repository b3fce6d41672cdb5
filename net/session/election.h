#pragma once

#include "net/session/standpoint.h"

namespace ludo {

/// Chooses this machine's epoch, and says whether it leads or suspects. Any choice here is safe, because an epoch
/// only ever grows; a good one keeps a single sequencer in place while a majority can hear it.
class Election {
 public:
  /// Only the host of a match that is just starting holds its epoch without having opened it.
  Election(Instant now, bool holds_epoch) : epoch_since_(now), holds_epoch_(holds_epoch) {}

  /// `objecting_since` is when this machine found that it could not vote for the sequencer's proposal.
  void update(Standpoint& known, std::optional<Instant> objecting_since);
  /// Opens this machine's next epoch after `after`.
  void open_epoch(Standpoint& known, Epoch after);
  /// Whether a majority is within reach, directly or through the sequencer.
  static bool has_majority(const Standpoint& known);

 private:
  void judge(Standpoint& known, std::optional<Instant> objecting_since) const;
  void follow_later_epochs(Standpoint& known);
  void stand_if_wanted(Standpoint& known);
  void enter(Standpoint& known, Epoch epoch, bool own);

  Instant epoch_since_;
  bool holds_epoch_;
  std::optional<Instant> wanted_since_;
};

}  // namespace ludo
