#pragma once

#include <QPixmap>
#include <QWidget>

#include "core/log/entry.h"

namespace ludo {

/// A set-up's start position, or the one after some steps, as its board draws it.
/// The picture is kept until the size or the theme changes.
class Thumbnail {
 public:
  Thumbnail() = default;
  /// `deal` is as in a header.
  explicit Thumbnail(MatchSetup setup, std::vector<Step> steps = {}, Bytes deal = {})
      : setup_(std::move(setup)), steps_(std::move(steps)), deal_(std::move(deal)) {}

  void paint(QPainter& painter, const QRect& area) const;

 private:
  void draw(QSize size, double pixel_ratio) const;

  MatchSetup setup_;
  std::vector<Step> steps_;
  Bytes deal_;
  mutable QPixmap picture_;
  mutable bool dark_ = false;
};

class ThumbnailView : public QWidget {
 public:
  using QWidget::QWidget;
  void set_setup(MatchSetup setup, std::vector<Step> steps = {}, Bytes deal = {});

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Thumbnail thumbnail_;
};

}  // namespace ludo
