#pragma once

#include <QPushButton>

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {

/// The class table, and for a captain the five places of the team.
class ComposeScreen : public QWidget {
  Q_OBJECT

 public:
  explicit ComposeScreen(QWidget* parent);

  /// `choosing`: the viewer is a captain whose order is awaited.
  /// `hint` is in words, and may be empty.
  void show_view(const View& view, bool choosing, double scale, const QString& hint);
  void suggest(const Lineup& lineup);
  /// What the captain has chosen so far.
  const Lineup& lineup() const { return lineup_; }
  /// Whether the key was one of this screen's.
  bool press(int key);

  QRectF class_card(Class role) const;
  QRectF member_card(int member) const;

 signals:
  void composed(const ludo::zelfa::Order& order);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  bool is_captains() const { return view_.seat && is_captain(*view_.seat); }
  QRectF lower_part() const;
  QRectF team_part() const;
  QString instruction() const;
  void assign(Class role);
  void update_controls();
  void paint_team(QPainter& painter, int team) const;

  View view_;
  QString hint_;
  QPushButton* ready_;
  Lineup lineup_ = kUsualLineup;
  int selected_ = kTeamSize - 1;
  bool choosing_ = false;
  double scale_ = 1;
};

}  // namespace ludo::zelfa
