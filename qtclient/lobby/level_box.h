#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "core/rules/game.h"

class QSettings;

namespace ludo {

/// Chooses the level of a game's bots. The choice is kept in the settings, where remembered_level() finds it.
class LevelBox : public QComboBox {
  Q_DECLARE_TR_FUNCTIONS(LevelBox)

 public:
  LevelBox(const Game& game, QSettings& settings);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  const Game& game_;
  QSettings& settings_;
};

}  // namespace ludo
