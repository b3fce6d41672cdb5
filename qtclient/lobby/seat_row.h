#pragma once

#include <QFrame>

#include "net/lobby/plans.h"
#include "qtclient/profiles/known_badge.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// One seat of a lobby: who has it, and the controls to give it to someone else.
class SeatRow : public QFrame {
  Q_OBJECT

 public:
  struct Rights {
    bool host = false;
    bool lan = true;  // Whether a seat may be left open.
  };
  /// Names a newcomer, given their player such as "human".
  using Namer = std::function<std::string(const PlayerSpec& player)>;

  SeatRow(const Game& game, Seat seat, Rights rights, Namer namer);

  void show_seat(const LobbySeat& seat, bool ours);
  KnownBadge& known_badge() { return *known_; }
  /// Why what is typed here cannot play yet; empty if it can.
  const QString& problem() const { return problem_; }

 signals:
  /// Nothing opens the seat.
  void chosen(const std::optional<ludo::SeatRequest>& occupant);
  void problem_changed();

 private:
  bool wants_program() const;
  std::string player() const;
  void show_controls();
  void check_program();
  void commit();

  const Game& game_;
  Rights rights_;
  Namer namer_;
  std::optional<LobbySeat> shown_;
  bool editable_ = false;
  QString problem_;
  QComboBox* kind_;
  QLineEdit* name_;
  QLineEdit* command_;
  ElidedLabel* occupant_;
  QPushButton* send_away_;
  QLabel* state_;
  KnownBadge* known_ = new KnownBadge;
};

}  // namespace ludo
