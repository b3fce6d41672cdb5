#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>

namespace ludo {

/// The seconds until a real-time match starts to move, over the middle of its parent. They run from its making.
class Countdown : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(Countdown)

 public:
  explicit Countdown(QWidget* parent);

  /// It shows only while it is wanted and has time left.
  void set_wanted(bool wanted);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void advance();

  QDeadlineTimer end_;
  QTimer frames_;
};

}  // namespace ludo
