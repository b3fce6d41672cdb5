#pragma once

#include <QCoreApplication>
#include <QListWidget>
#include <functional>

#include "ui/app/thumbnail.h"

namespace ludo {

/// A game's maps as thumbnails. The selected one is played first, and the ticked ones follow it as a series.
class MapPicker : public QListWidget {
  Q_DECLARE_TR_FUNCTIONS(MapPicker)

 public:
  /// `picked` is called when the person has selected a map, with true, or has changed the ticks.
  MapPicker(const Game& game, std::function<void(bool selected)> picked);

  /// Adds the maps that are not there yet, and returns the row of the first of `maps` with room; or -1.
  int add_maps(std::span<const GameMap> maps);
  /// Greys out the maps without room for that many, and moves the selection off them.
  void set_seats(int seats);
  void tick_all(bool ticked);

  int room_at(int row) const { return cards_[row].map.seats_max; }
  /// Null if no map has room.
  const GameMap* chosen() const;
  /// The chosen map, and then the other ticked ones that have room.
  std::vector<const GameMap*> series() const;
  /// Whether some maps have room for more players than others.
  bool differ_in_room() const;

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

  void toggle_tick(QListWidgetItem& card);

  const Game& game_;
  std::function<void(bool)> picked_;
  std::vector<Card> cards_;
  int seats_ = 0;
};

}  // namespace ludo
