#pragma once

#include <QFrame>

#include "core/rules/game.h"

namespace ludo {

/// A game on the home screen: its picture, what it is about, and the two ways into it.
class GameTile : public QFrame {
  Q_OBJECT

 public:
  explicit GameTile(const Game& game);

  const Game& game() const { return game_; }

 signals:
  void play_asked();
  void host_asked();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  const Game& game_;
  QWidget* picture_;
};

}  // namespace ludo
