#pragma once

#include "net/face_down/watchdog.h"
#include "replays/face_down/crypto.h"

namespace ludo {

/// Makes this machine's contributions to a face-down match. It alone knows the machine's secrets, and gives one up only
/// when this machine sees for itself that the time has come.
class Contributor {
 public:
  Contributor(const MatchState& state, const Identity& identity);

  /// `overdue`: the machines that have been away for as long as a seat waits. Returns whether the pool has grown.
  bool contribute(ClusterState& cluster, const Watchdog& watchdog, MachineSet overdue) const;

  /// Another seat has played one of this machine's cards, so it gives no order until the audit.
  bool is_usurped(const MatchState& state) const;
  /// It has lost the orders that it pledged, so it must stay away until a bot has played the step.
  bool cannot_open(const ClusterState& cluster) const;

 private:
  Opening opening(const ClusterState& cluster) const;
  void offer_orders(ClusterState& cluster) const;
  void offer_complaint(ClusterState& cluster, MachineId absent) const;
  void offer_disclosures(ClusterState& cluster, MachineSet overdue, MachineSet withholders) const;
  void disclose(ClusterState& cluster, Disclosure::Kind kind, MachineId owner) const;

  Identity identity_;
  MachineId me_;
  Secrets secrets_;
  Bytes cards_;
};

}  // namespace ludo
