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
  /// Until it is, the lesson is the tile's main action.
  void set_lesson_done(bool done);

 signals:
  void learn_asked();
  void play_asked();
  void set_up_asked();
  void host_asked();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  const Game& game_;
  QWidget* picture_;
  QWidget* learn_;
  QWidget* play_;
};

}  // namespace ludo
