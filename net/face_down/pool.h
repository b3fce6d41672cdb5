#pragma once

#include "core/log/match_state.h"
#include "net/consensus/messages.h"
#include "net/consensus/timing.h"

namespace ludo {

/// The contributions, this machine's and others', that have been checked and that the log could take next.
class Pool {
 public:
  struct Item {
    Slot slot = 0;
    MachineId author = 0;
    Instant since = 0;
    Contribution body;
  };

  /// Returns false if it is not for the log as it stands, and so may be for a later one. One that is forged, or that
  /// the pool has already, is dropped.
  bool add(const MatchState& state, const Contribution& contribution, Instant now);
  /// The log has grown.
  void prune(const MatchState& state);

  /// `subject` is an order's seat, the absent machine of a complaint, or the owner of a secret.
  template <class Kind>
  const Kind* find(MachineId author, int subject = 0) const {
    for (const Item& item : items_) {
      const Kind* const found = std::get_if<Kind>(&item.body);
      if (found != nullptr && item.author == author && (item.slot & kSubjectMask) == subject) return found;
    }
    return nullptr;
  }
  const std::vector<Item>& items() const { return items_; }

 private:
  static constexpr Slot kSubjectMask = 15;

  std::vector<Item> items_;
};

/// The entry that a signed request asks for.
Entry entry_of(const SignedRequest& request);

}  // namespace ludo
