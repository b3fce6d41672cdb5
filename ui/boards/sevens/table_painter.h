#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "ui/boards/sevens/recent_moves.h"
#include "ui/boards/sevens/table_layout.h"

namespace ludo::sevens {

/// What the player is doing with the hand.
struct HandFocus {
  bool own = false;  // In a replay, the hand is somebody else's.
  bool choosing = false;
  std::optional<Card> selected;
  std::optional<Card> advised;
  QString hint_title;
  double flash = 0;  // From 1 down to 0, as the turn arrives.
};

/// Draws one frame of the table.
class TablePainter {
  Q_DECLARE_TR_FUNCTIONS(ludo::sevens::TablePainter)

 public:
  TablePainter(QPainter& painter, const TableLayout& layout, const StepAnimation& step, const HandFocus& focus,
               const QStringList& names, SeatSet winners)
      : painter_(painter),
        layout_(layout),
        step_(step),
        view_(step.view),
        focus_(focus),
        names_(names),
        winners_(view_.winner ? winners : SeatSet()) {}

  void paint(const std::vector<Move>& marked);

 private:
  void paint_plate(Seat seat);
  void paint_passes(const QRectF& area, int passes);
  void paint_place(Card card);
  void paint_marks(const Move& move);
  void paint_owner(Card card, Seat seat);
  void paint_own_hand();
  void paint_shown_hand(Seat seat);
  void paint_moving_card(Card card);
  void paint_ring(const QRectF& card, const QColor& color);
  void paint_announcement(const Event& event, double opacity);

  bool shows_all_hands() const { return !view_.seat || view_.winner; }
  QRectF place_held(Seat seat, Cards hand, Card card) const;
  QRectF sliding_place(Seat seat, Card card) const;

  QPainter& painter_;
  const TableLayout& layout_;
  const StepAnimation& step_;
  const View& view_;
  const HandFocus& focus_;
  const QStringList& names_;
  SeatSet winners_;  // By the standings: whoever goes out first by a fault or a cheat does not win.
};

/// The four sevens in a fan before the first card is played, and the rows after.
void paint_table_thumbnail(QPainter& painter, const QRectF& area, Cards table);

}  // namespace ludo::sevens
