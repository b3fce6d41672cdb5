#include "qtclient/match/ending_panel.h"

#include "qtclient/model/table_text.h"
#include "ui/widgets/layouts.h"

namespace ludo {

EndingPanel::EndingPanel() {
  review_->setToolTip(tr("See each side's chances, and the moves that cost most"));
  connect(lobby_, &QPushButton::clicked, this, [this] { is_host_ ? emit change_asked() : emit lobby_asked(); });
  QPushButton* const replay =
      make_button(tr("&Watch replay"), "watch_replay", this, &EndingPanel::replay_asked, kBesideBoard);
  QPushButton* const leave = make_button(tr("Leave"), "leave", this, &EndingPanel::left, kBesideBoard);
  setLayout(vbox({offers_, next_, hbox({review_, replay}, 5), share_, hbox({lobby_, leave}, 5)}, 5, {}));
  show_lobby(nullptr, {});
  set_sealed(false);
}

void EndingPanel::set_sealed(bool sealed) {
  review_->setEnabled(sealed);
  share_->setEnabled(sealed);
  if (hands_in_) next_->setEnabled(sealed);
}

void EndingPanel::offer_hand_in() {
  hands_in_ = true;
  next_->setText(tr("&Save for hand-in…"));
  lobby_->hide();
}

void EndingPanel::show_lobby(const Lobby* lobby, const PublicKey& own_key) {
  if (hands_in_) return;
  next_->setEnabled(lobby != nullptr);
  lobby_->setEnabled(lobby != nullptr);
  offers_->setText(lobby != nullptr ? TableText::offers(*lobby, own_key) : QString());
  offers_->setVisible(!offers_->text().isEmpty());
  if (lobby == nullptr) return;

  is_host_ = lobby->host.key == own_key;
  is_ready_ = TableText::wants_next(*lobby, own_key);
  lacks_players_ = lobby->open_seats() > 0;
  const bool is_offered = std::ranges::any_of(
      lobby->seats, [&](const LobbySeat& seat) { return seat.occupant && TableText::wants_next(*lobby, seat.key); });
  next_->setVisible(is_host_ || lacks_players_ || !lobby->seats_of(own_key).empty());
  next_->setText(lacks_players_                   ? tr("&Back to the lobby")
                 : is_ready_                      ? tr("&Not yet")
                 : lobby->table.series.played > 0 ? tr("&Next match")
                 : is_offered                     ? tr("Accept the &rematch")
                                                  : tr("&Rematch"));
  set_role(*next_, "primary", lacks_players_ || !is_ready_);
  lobby_->setVisible(is_host_ || !lacks_players_);
  lobby_->setText(is_host_ ? tr("&Change game…") : tr("L&obby"));
  lobby_->setToolTip(is_host_ ? tr("Another game, map, rules or seats, with the same people") : QString());
}

void EndingPanel::press_next() {
  if (hands_in_) {
    emit hand_in_asked();
  } else if (lacks_players_) {
    emit lobby_asked();
  } else {
    emit ready_changed(!is_ready_);
  }
}

}  // namespace ludo
