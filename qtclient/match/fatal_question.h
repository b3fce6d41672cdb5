#pragma once

#include "ui/widgets/widgets.h"

namespace ludo {

/// Lies over the board and asks whether a fatal order is meant. Every key that gives orders on a board goes back.
class FatalQuestion : public QWidget {
  Q_OBJECT

 public:
  explicit FatalQuestion(QWidget* parent);

  /// `end` tells how the order would put the seat out.
  void ask(std::span<const Text> end, std::span<const std::string> seat_names);

 signals:
  void answered(bool confirmed);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool focusNextPrevChild(bool /*next*/) override { return true; }  // Tab would lead to the board beneath.

 private:
  QWidget* card_;
  QLabel* words_ = wrapped_label(tr("It would put you out of the game, and you still have a way to stay in."));
  QLabel* forecast_ = named(wrapped_label(), "forecast");
};

}  // namespace ludo
