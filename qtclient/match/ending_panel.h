#pragma once

#include "net/lobby/plans.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// What can be done once a match has its result: the next match, which is offered and answered here, and the replay.
class EndingPanel : public QWidget {
  Q_OBJECT

 public:
  EndingPanel();

  /// The replay is complete, and can be opened.
  void set_sealed(bool sealed);
  /// The table's next lobby, or null if there is none.
  void show_lobby(const Lobby* lobby, const PublicKey& own_key);
  /// The match was played for an assignment, so handing it in takes the place of a rematch.
  void offer_hand_in();

 signals:
  void ready_changed(bool ready);
  void hand_in_asked();
  void lobby_asked();
  void change_asked();
  void review_asked();
  void replay_asked();
  void share_asked();
  void left();

 private:
  void press_next();

  bool hands_in_ = false;
  bool is_host_ = false;
  bool is_ready_ = false;
  bool lacks_players_ = false;
  static constexpr ButtonLook kBesideBoard{.compact = true, .click_takes_focus = false};
  QLabel* offers_ = named(wrapped_label(), "offers");
  QPushButton* next_ = make_button(tr("&Rematch"), "rematch", this, &EndingPanel::press_next, {.primary = true});
  QPushButton* lobby_ = make_button(tr("L&obby"), "to_lobby", kBesideBoard);
  QPushButton* review_ = make_button(tr("R&eview"), "review", this, &EndingPanel::review_asked, kBesideBoard);
  QPushButton* share_ =
      make_button(tr("Share as a web &page…"), "share", this, &EndingPanel::share_asked, kBesideBoard);
};

}  // namespace ludo
