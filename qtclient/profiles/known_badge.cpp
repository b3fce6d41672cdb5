#include "qtclient/profiles/known_badge.h"

#include "qtclient/profiles/avatar.h"

namespace ludo {

KnownBadge::KnownBadge() {
  setObjectName("known");
  setTextFormat(Qt::PlainText);
  hide();
}

void KnownBadge::show_seat(const LobbySeat& seat, bool ours, const KnownPlayers& players) {
  using enum KnownPlayers::Recognition::Kind;
  setVisible(seat.occupant && !ours);
  if (isHidden()) return;
  const KnownPlayers::Recognition who = players.recognise(seat.occupant->name, seat.key);
  const QString usual_name = fontMetrics().elidedText(to_qt(who.known_name), Qt::ElideRight, 110);
  setText(who.kind == stranger    ? tr("New to you")
          : who.kind == renamed   ? tr("With %1's key").arg(usual_name)
          : who.kind == other_key ? tr("⚠ Another key")
                                  : tr("★ Known"));
  setToolTip(tr("Key: %1…").arg(key_fingerprint(seat.key)));
  set_role(*this, "problem", who.kind == other_key);
  set_role(*this, "muted", who.kind == stranger || who.kind == renamed);
}

std::optional<Notice> KnownBadge::warning(const Lobby& lobby, const PublicKey& own_key, const KnownPlayers& known,
                                          const std::function<void(const Machine&)>& trust) {
  std::vector<Machine> present{lobby.host};
  for (const LobbySeat& seat : lobby.seats) {
    if (seat.occupant) present.push_back({seat.occupant->name, seat.key});
  }
  for (const Machine& player : present) {
    if (player.key == own_key) continue;
    const KnownPlayers::Recognition who = known.recognise(player.name, player.key);
    if (who.kind != KnownPlayers::Recognition::Kind::other_key) continue;
    Notice notice{Notice::Tone::warning,
                  tr("This is not the key that you know for %1: it starts with %2. It may be someone else.")
                      .arg(to_qt(player.name), key_fingerprint(player.key))};
    if (who.known_name.empty()) {
      notice.choices.push_back({tr("Trust this key too"), "trust", [trust, player] { trust(player); }});
    }
    return notice;
  }
  return std::nullopt;
}

}  // namespace ludo
