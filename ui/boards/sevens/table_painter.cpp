#include "ui/boards/sevens/table_painter.h"

#include <cmath>
#include <numbers>

#include "ui/boards/sevens/card_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/display.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::sevens {
namespace {

constexpr double kGhostOpacity = 0.42;

QRectF rect_between(const QRectF& from, const QRectF& to, double share) {
  return {between(from.topLeft(), to.topLeft(), share), between(from.bottomRight(), to.bottomRight(), share)};
}

/// Scales a picture of the card at `size`, so that a flight does not draw one for each frame.
void draw_card_scaled(QPainter& painter, const QRectF& area, QSizeF size, Card card, double degrees, double opacity) {
  painter.save();
  painter.setOpacity(opacity);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.translate(area.center());
  painter.rotate(degrees);
  painter.scale(area.width() / size.width(), area.width() / size.width());
  draw_card(painter, {QPointF(-size.width() / 2, -size.height() / 2), size}, card);
  painter.restore();
}

void draw_empty_place(QPainter& painter, const QRectF& area) {
  painter.fillPath(card_outline(area), QColor(0, 0, 0, theme().dark ? 30 : 16));
}

/// An empty place that names its card, brightly if it is `open` to be played.
void draw_named_place(QPainter& painter, const QRectF& area, Card card, bool open) {
  const QString face = display(rank_face(card));
  draw_cached(painter, QString::asprintf("place %d %d ", card, open) + face, area, [&](QPainter& artist) {
    draw_empty_place(artist, area);
    const QColor color = faded(theme().text, open ? 0.8 : theme().dark ? 0.16 : 0.22);
    const double side = area.width() * 0.32;
    draw_label(artist, area.translated(0, -side * 0.6), face, {side * 1.05, color, open, Qt::AlignHCenter});
    const QRectF pip = square_around(area.center() + QPointF(0, side * 0.65), side);
    artist.fillPath(symbol_path(suit_symbol(suit_of(card)), pip), color);
  });
}

void draw_padlock(QPainter& painter, const QRectF& area) {
  const double side = area.width();
  painter.fillPath(symbol_path(Symbol::circle, square_around(area.center(), side * 1.25)), theme().ink);
  const QPainterPath shackle = rounded_path(QRectF(-0.14 * side, -0.29 * side, 0.28 * side, 0.45 * side), 0.14 * side);
  painter.strokePath(shackle.translated(area.center()), QPen(theme().paper, side * 0.08));
  painter.fillRect(QRectF(-0.24 * side, -0.06 * side, 0.48 * side, 0.34 * side).translated(area.center()),
                   theme().paper);
}

}  // namespace

void TablePainter::paint(const std::vector<Move>& marked) {
  draw_surface(painter_, layout_.felt, theme().felt);
  for (Card card = 0; card < kCards; ++card) paint_place(card);
  for (const Move& move : marked) paint_marks(move);
  for (Seat seat = 0; seat < view_.player_count; ++seat) {
    paint_plate(seat);
    if (shows_all_hands()) paint_shown_hand(seat);
    if (!view_.winner) continue;
    const Cards blocking = blocking_cards(view_, seat);
    for (const Card card : view_.players[seat].hand | blocking) {
      const bool named = std::ranges::any_of(marked, [&](const Move& move) { return move.card() == card; });
      if (!named) paint_owner(card, seat);
      const QRectF area = layout_.grid.place(card);
      const double side = area.width() * 0.38;
      if (blocking.contains(card))
        draw_padlock(painter_, square_around(area.topRight() + QPointF(-0.3, 0.3) * side, side));
    }
  }
  if (!shows_all_hands()) paint_own_hand();
  for (const Card card : step_.moving) paint_moving_card(card);
  if (view_.winner) return;
  for (const Move& move : marked) paint_announcement(move.order, 1);
  if (step_.happening && !step_.order) paint_announcement(*step_.happening, phase(step_.share, 0, 0.4));
}

void TablePainter::paint_marks(const Move& move) {
  for (const Card card : move.joined & view_.table) paint_ring(layout_.grid.place(card), theme().muted);
  if (const std::optional<Card> card = move.card()) {
    paint_ring(layout_.grid.place(*card), seat_color(move.order.seat));
    paint_owner(*card, move.order.seat);
  }
}

void TablePainter::paint_plate(Seat seat) {
  const QString& name = names_[seat];
  const PlayerView& player = view_.players[seat];
  const QRectF area = layout_.plate(seat);
  const double unit = layout_.scale;
  const bool won = winners_.contains(seat);
  const bool to_play = !view_.winner && view_.turn == seat;
  draw_plate(painter_, area, won || to_play);
  if (to_play) {
    const QPointF base(area.center().x(), area.bottom() - 1);
    painter_.fillPath(
        line_path({base + QPointF(-10, 0) * unit, base + QPointF(10, 0) * unit, base + QPointF(0, 11) * unit}),
        theme().accent);
  }

  painter_.setOpacity(player.eliminated ? 0.6 : 1);
  const double badge = qMin(32 * unit, area.width() / 5);
  draw_seat_badge(painter_, square_around({area.left() + 9 * unit + badge / 2, area.center().y()}, badge), seat);
  QRectF line(area.left() + badge + 17 * unit, area.top() + 7 * unit, area.width() - badge - 27 * unit, 21 * unit);
  const QString own_name = tr("%1 (you)").arg(name);
  const bool as_own = focus_.own && view_.seat == seat && text_width(own_name, 14 * unit) <= line.width();
  draw_label(painter_, line, as_own ? own_name : name, {.pixels = 14 * unit, .bold = true});

  line.translate(0, 21 * unit);
  const QString fate = won ? tr("Winner") : player.eliminated ? tr("Out") : QString();
  const double pips_width = qMin(line.width() * 0.5, view_.pass_limit * 15 * unit);
  if (fate.isEmpty() || text_width(fate, 13 * unit) + pips_width + 2 <= line.width())
    paint_passes(line.adjusted(line.width() - pips_width, 0, 0, 0), player.passes);
  painter_.setOpacity(1);
  if (!fate.isEmpty()) {
    draw_label(painter_, line, fate, {13 * unit, won ? theme().accent : theme().danger, true});
  } else {
    draw_card_back(painter_, {line.left(), line.center().y() - 8.4 * unit, 12 * unit, 12 * unit * kCardAspect});
    draw_label(painter_, line.adjusted(18 * unit, 0, 0, 0), QString::number(player.cards), {.pixels = 14 * unit});
  }
}

void TablePainter::paint_passes(const QRectF& area, int passes) {
  const double pitch = area.width() / view_.pass_limit;
  draw_cached(painter_, QString::asprintf("passes %d %d", passes, view_.pass_limit), area.adjusted(-1, -1, 1, 1),
              [&](QPainter& artist) {
                for (int pass = 0; pass < view_.pass_limit; ++pass) {
                  const QPointF centre(area.left() + (pass + 0.5) * pitch, area.center().y());
                  const QPainterPath pip = symbol_path(Symbol::circle, square_around(centre, pitch * 0.85));
                  if (pass < passes) artist.fillPath(pip, theme().danger);
                  artist.strokePath(pip, QPen(pass < passes ? theme().danger : theme().muted, 1.2));
                }
              });
}

void TablePainter::paint_place(Card card) {
  const QRectF area = layout_.grid.place(card);
  if (view_.table.contains(card)) {
    draw_card(painter_, area, card);
    return;
  }
  const bool open = open_ends(view_.table).contains(card);
  const bool mine = focus_.choosing && view_.playable().contains(card);
  if (view_.waiting.contains(card) || (mine && focus_.selected == card)) {
    draw_empty_place(painter_, area);
    painter_.setOpacity(kGhostOpacity);
    draw_card(painter_, area, card);
    painter_.setOpacity(1);
  } else {
    draw_named_place(painter_, area, card, open);
  }
  if (mine) {
    paint_ring(area.adjusted(2, 2, -2, -2), theme().accent);
  } else if (open) {
    draw_cached(painter_, "open place", area, [&](QPainter& artist) {
      artist.strokePath(card_outline(area.adjusted(1, 1, -1, -1)), QPen(faded(theme().text, 0.6), 1.4, Qt::DashLine));
    });
  }
}

void TablePainter::paint_owner(Card card, Seat seat) {
  const QRectF area = layout_.grid.place(card);
  const double pixels = qMax(10.0, area.width() * 0.18);
  const QPointF foot(area.center().x(), area.bottom() - pixels / 2);
  if (text_width(names_[seat], pixels) + pixels / 2 <= area.width()) {
    draw_pill(painter_, foot, names_[seat], pixels, seat_color(seat));
  } else {
    draw_seat_badge(painter_, square_around(foot, 1.7 * pixels), seat);
  }
}

void TablePainter::paint_ring(const QRectF& card, const QColor& color) {
  const QPainterPath ring = card_outline(card.adjusted(-1, -1, 1, 1));
  painter_.strokePath(ring, QPen(faded(color, 0.3), 6 * layout_.scale));
  painter_.strokePath(ring, QPen(color, 2.4 * layout_.scale));
}

QRectF TablePainter::place_held(Seat seat, Cards hand, Card card) const {
  const Cards raised = view_.winner ? blocking_cards(view_, seat) : open_ends(view_.table);
  return place_in_hand(shows_all_hands() ? layout_.shown_hand(seat) : layout_.hand, hand, card, raised.contains(card));
}

QRectF TablePainter::sliding_place(Seat seat, Card card) const {
  const Cards hand = view_.players[seat].hand;
  return rect_between(place_held(seat, hand, card), place_held(seat, hand - step_.moving, card), eased(step_.share));
}

void TablePainter::paint_own_hand() {
  if (focus_.flash > 0) {
    const QPainterPath glow = rounded_path(layout_.hand.united(layout_.bar).adjusted(-3, 0, 3, 3), 12);
    painter_.fillPath(glow, faded(theme().accent, 0.22 * focus_.flash));
    painter_.strokePath(glow, QPen(faded(theme().accent, focus_.flash), 2));
  }
  for (const Card card : view_.hand - step_.moving) {
    const QRectF area = sliding_place(*view_.seat, card);
    draw_card(painter_, area, card);
    if (focus_.choosing && !view_.playable().contains(card)) {
      painter_.fillPath(card_outline(area), faded(theme().ink, theme().dark ? 0.2 : 0.12));
    }
    if (focus_.selected == card) paint_ring(area, theme().accent);
  }
  if (focus_.advised && view_.hand.contains(*focus_.advised)) {
    const QRectF area = sliding_place(*view_.seat, *focus_.advised);
    paint_ring(layout_.grid.place(*focus_.advised), theme().good);
    draw_pill(painter_, {area.center().x(), area.top() - 4}, focus_.hint_title, 12 * layout_.scale, theme().good);
  }
}

void TablePainter::paint_shown_hand(Seat seat) {
  const PlayerView& player = view_.players[seat];
  const double unit = layout_.scale;
  const QRectF tray = layout_.column(layout_.hand.united(layout_.bar).adjusted(0, 4 * unit, 0, 0), seat);
  draw_plate(painter_, tray, winners_.contains(seat));
  const QRectF area = layout_.shown_hand(seat);
  for (const Card card : player.hand - step_.moving) draw_card(painter_, sliding_place(seat, card), card);
  if (player.hand.empty()) {
    const QRectF size = place_in_hand(area, {1}, 0, false);
    const double step = qMin(size.width() / 3, (area.width() - size.width()) / qMax(1, player.cards - 1));
    for (int i = 0; i < player.cards; ++i) {
      draw_card_back(painter_, size.translated((i - (player.cards - 1) / 2.0) * step, 0));
    }
  }
  if (winners_.contains(seat) && player.cards == 0) {
    painter_.fillPath(symbol_path(Symbol::star, square_around(area.center(), area.height() * 0.8)), theme().accent);
  }

  const QRectF line = layout_.column(layout_.bar, seat).adjusted(8 * unit, 0, -6 * unit, 0);
  const QString caption = player.eliminated   ? tr("Out")
                          : player.cards == 0 ? tr("No cards left")
                                              : tr("Cards left: %1").arg(player.cards);
  const QRectF words = line.adjusted(24 * unit, 0, 0, 0);
  const QRectF badge = square_around({line.left() + 9 * unit, line.center().y()}, 18 * unit);
  draw_seat_badge(painter_, badge, seat);
  // The plate above says as much, so a narrow tray does without.
  if (text_width(caption, 12 * unit, false) <= words.width())
    draw_label(painter_, words, caption, {12 * unit, theme().muted});
}

void TablePainter::paint_moving_card(Card card) {
  const Event& event = *step_.happening;
  const QRectF to = layout_.grid.place(card);
  const double share = eased(step_.share);
  const double lift = std::sin(share * std::numbers::pi);
  if (event.kind == Event::Kind::joined) {
    const double swell = lift * to.width() * 0.16;
    draw_card_scaled(painter_, to.adjusted(-swell, -swell, swell, swell), to.size(), card, 0, phase(share, 0, 0.5));
    return;
  }
  const Cards hand = view_.players[event.seat].hand;
  QRectF from({}, to.size() / 2);
  from.moveCenter((shows_all_hands() ? layout_.shown_hand(event.seat) : layout_.plate(event.seat)).center());
  if (hand.contains(card)) from = place_held(event.seat, hand, card);
  const double opacity = event.kind == Event::Kind::eliminated ? 1 - (1 - kGhostOpacity) * phase(share, 0.7, 1) : 1;
  const double lean = to.center().x() < from.center().x() ? -9 : 9;
  draw_card_scaled(painter_, rect_between(from, to, share), to.size(), card, lean * lift, opacity);
}

void TablePainter::paint_announcement(const Event& event, double opacity) {
  if (event.kind == Event::Kind::played) return;
  const QRectF plate = layout_.plate(event.seat);
  draw_pill(painter_, {plate.center().x(), plate.bottom() + 4 * layout_.scale},
            event.kind == Event::Kind::resigned ? tr("Resigned") : tr("Passed"), 12 * layout_.scale,
            faded(theme().warning, opacity));
}

void paint_table_thumbnail(QPainter& painter, const QRectF& area, Cards table) {
  draw_surface(painter, area, theme().felt);
  const Grid grid(area.adjusted(8, 8, -8, -8));
  const bool begun = table != Cards::of_rank(kSevenRank);
  for (Card card = 0; card < kCards; ++card) {
    draw_empty_place(painter, grid.place(card));
    if (begun && table.contains(card)) draw_card(painter, grid.place(card), card);
  }
  const double width = qMin(area.height() * 0.5, area.width() * 0.3);
  for (int suit = 0; suit < kSuits && !begun; ++suit) {
    const double degrees = (suit - 1.5) * 15;
    QRectF place(0, 0, width, width * kCardAspect);
    place.moveCenter(area.center() + QTransform().rotate(degrees).map(QPointF(0, -2 * width)) +
                     QPointF(0, 1.9 * width));
    draw_card_scaled(painter, place, place.size() * 1.5, card_of(suit, kSevenRank), degrees, 1);
  }
}

}  // namespace ludo::sevens
