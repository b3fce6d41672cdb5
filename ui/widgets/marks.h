#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>

namespace ludo {

/// A widget of a fixed size that a function paints.
class Drawing : public QWidget {
 public:
  using Draw = std::function<void(QPainter& painter, const QRectF& area)>;

  Drawing(QSize size, Draw draw) : draw_(std::move(draw)) { setFixedSize(size); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Draw draw_;
};

/// One line of plain text, cut with an ellipsis rather than widening its window.
class ElidedLabel : public QWidget {
 public:
  struct Look {
    int pixels = 13;
    bool bold = false;
    bool muted = false;
  };

  ElidedLabel(const QString& text, Look look);

  void set_text(const QString& text);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Look look_;
};

}  // namespace ludo
