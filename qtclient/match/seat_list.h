#pragma once

#include <QWidget>

#include "core/rules/seat.h"

namespace ludo {

/// The players, a line each: who is awaited, who is away, and at the end the ranking.
class SeatList : public QWidget {
 public:
  struct Line {
    Seat seat = 0;
    QString name;
    QString state;
    bool lit = false;
    bool troubled = false;
    int rank = 0;             // Once the game is over.
    QString short_name = {};  // For when the name does not fit beside the state.

    bool operator==(const Line&) const = default;
  };

  explicit SeatList(int seats);

  void set_lines(std::vector<Line> lines);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Line> lines_;
};

}  // namespace ludo
