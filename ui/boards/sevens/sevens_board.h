#pragma once

#include <QPushButton>

#include "ui/boards/board.h"
#include "ui/boards/sevens/recent_moves.h"
#include "ui/boards/sevens/step_animation.h"
#include "ui/boards/sevens/table_layout.h"

namespace ludo::sevens {

class SevensBoard final : public BoardOf<Sevens> {
  Q_OBJECT

 public:
  explicit SevensBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;

  TableLayout table_layout() const { return {size(), view().player_count}; }
  StepAnimation animation() const { return {view_before(), view(), events(), progress()}; }
  /// Where a card of the seat's own hand lies.
  QRectF place_of(Card card) const;
  /// For a player, those since their own last turn. At the end, and for a watcher, only the last.
  std::vector<Move> marked_moves() const;
  /// The line under the hand.
  QString message() const;

 protected:
  int animation_ms() const override { return animation().duration_ms(); }
  void begin_scene() override;
  void refresh() override;

  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  bool is_choosing() const { return accepts_orders() && view().seat; }
  int safe_passes() const;
  std::optional<Card> card_at(QPointF point) const;

  void select_next(int direction);
  void play(Card card);
  void choose(Order order);

  QPushButton* pass_;
  QVariantAnimation flash_;
  RecentMoves recent_;
  std::optional<Card> pointed_at_;
  std::optional<Card> selected_;
  std::optional<Card> refused_;
  std::optional<Order> advised_;
  bool was_choosing_ = false;
};

}  // namespace ludo::sevens
