#pragma once

#include "core/rules/any_match.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// Whether one of these orders, which a seat would give one after another, is fatal as far as that seat can know.
bool holds_fatal_order(const AnyMatch& match, Seat seat, std::span<const Bytes> orders);

/// Lies over the board and asks whether a fatal order is meant. Every key that gives orders on a board goes back.
class FatalQuestion : public QWidget {
  Q_OBJECT

 public:
  explicit FatalQuestion(QWidget* parent);

  void ask();

 signals:
  void answered(bool confirmed);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool focusNextPrevChild(bool /*next*/) override { return true; }  // Tab would lead to the board beneath.

 private:
  QWidget* card_;
};

}  // namespace ludo
