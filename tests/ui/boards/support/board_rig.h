#pragma once

#include <QTest>

#include "tests/support/support.h"
#include "ui/boards/board.h"

namespace ludo {

/// A board on screen, where the test plays one seat and bots play the others.
class BoardRig {
 public:
  BoardRig(const SetupRequest& request, Seat seat, std::string rival_bot = "random");

  AnyMatch& match() { return *match_; }
  Board& board() { return *board_; }
  /// The orders that the board has given, in words.
  const std::vector<std::string>& orders() const { return orders_; }

  /// Plays the orders given so far and the bots' answers, until the seat is to play again or the game is over.
  void settle();
  /// Shows the match as it stands.
  void show();

 private:
  std::unique_ptr<AnyMatch> match_;
  std::unique_ptr<Board> board_;
  Seat seat_;
  std::string rival_bot_;
  std::optional<Bytes> given_;
  std::vector<std::string> orders_;
};

/// Whether some pixel of that part of a picture has the colour, give or take a little shading.
bool shows_color(const QImage& picture, const QRectF& area, const QColor& color);
QImage thumbnail_of(const Board& board);

/// Saves NAME.png in the folder TEST_PICTURES, if that is set, for a person to look at. It checks nothing.
void keep_picture(const QImage& picture, const QString& name);
void keep_picture(QWidget& widget, const QString& name);

}  // namespace ludo
