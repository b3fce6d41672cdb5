#pragma once

#include <QFrame>

#include "core/rules/game.h"

class QSettings;

namespace ludo {

/// A game on the home screen: its picture, what it is about, and the ways into it.
class GameTile : public QFrame {
  Q_OBJECT

 public:
  GameTile(const Game& game, QSettings& settings);

  const Game& game() const { return game_; }

 signals:
  void learn_asked();
  void play_asked();
  void set_up_asked();
  void host_asked();

 protected:
  void showEvent(QShowEvent* /*event*/) override { choose_main_action(); }
  void resizeEvent(QResizeEvent* event) override;

 private:
  void choose_main_action();

  const Game& game_;
  const QSettings& settings_;
  QWidget* picture_;
  QWidget* learn_;
  QWidget* play_;
};

}  // namespace ludo
