#pragma once

#include <QCoreApplication>
#include <QListWidget>

#include "ui/app/thumbnail.h"

namespace ludo {

/// A game's maps as thumbnails. The selected one is played first, and rematches draw among the ticked ones.
class MapPicker : public QListWidget {
  Q_DECLARE_TR_FUNCTIONS(MapPicker)

 public:
  explicit MapPicker(const Game& game);

  /// Adds the maps that are not there yet, ticked, and returns the row of the first of `maps` with room; or -1.
  int add_maps(std::span<const GameMap> maps);
  /// Greys out the maps without room for that many, and moves the selection off them.
  void set_seats(int seats);
  void tick_all(bool ticked);

  /// Null if no map has room.
  const GameMap* chosen() const;
  std::vector<GameMap> ticked() const;

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Delegate;
  struct Card {
    GameMap map;
    Thumbnail thumbnail;
  };

  const Game& game_;
  std::vector<Card> cards_;
  int seats_ = 0;
};

}  // namespace ludo
