#pragma once

#include <QPixmap>
#include <QWidget>

#include "core/game.h"

namespace ludo {

/// A set-up's start position as its board draws it. The picture is kept until the size or the theme changes.
class Thumbnail {
 public:
  Thumbnail() = default;
  explicit Thumbnail(MatchSetup setup) : setup_(std::move(setup)) {}

  void paint(QPainter& painter, const QRect& area) const;

 private:
  void draw(QSize size, double pixel_ratio) const;

  MatchSetup setup_;
  mutable QPixmap picture_;
  mutable bool dark_ = false;
};

class ThumbnailView : public QWidget {
 public:
  using QWidget::QWidget;
  void set_setup(MatchSetup setup);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Thumbnail thumbnail_;
};

}  // namespace ludo
