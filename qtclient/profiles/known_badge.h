#pragma once

#include "net/lobby/plans.h"
#include "profiles/known_players.h"
#include "ui/widgets/notice_bar.h"

namespace ludo {

/// Beside a name in a lobby: whether this profile has played with that key before.
class KnownBadge : public QLabel {
  Q_DECLARE_TR_FUNCTIONS(KnownBadge)

 public:
  KnownBadge();

  /// A seat that is open, or on this machine, has no mark.
  void show_seat(const LobbySeat& seat, bool ours, const KnownPlayers& players);

  /// A warning for the first known name that the lobby shows with another key. Its button calls `trust`.
  static std::optional<Notice> warning(const Lobby& lobby, const PublicKey& own_key, const KnownPlayers& known,
                                       const std::function<void(const Machine&)>& trust);
};

}  // namespace ludo
