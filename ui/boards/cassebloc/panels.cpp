#include "ui/boards/cassebloc/panels.h"

#include "core/serialize/hash_archive.h"
#include "ui/boards/cassebloc/art.h"
#include "ui/boards/cassebloc/layout.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/display.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::cassebloc {
namespace {

void paint_round(QPainter& painter, const QRectF& area, const View& view) {
  const int round = view.state.round;
  const int rounds = view.settings.rounds;
  const int left = rounds - round + (view.state.over ? 0 : 1);
  const int seconds = (left * kTickMs + 999) / 1000;
  const Text words = view.settings.realtime ? i18n("%1:%2%3 left", seconds / 60, seconds % 60 / 10, seconds % 10)
                                            : i18n("Round %1 of %2", round, rounds);
  const bool closing = !view.state.over && left * 12 <= rounds;
  draw_label(painter, area.adjusted(0, 0, 0, -8), display(words),
             {.color = closing ? theme().warning : theme().text, .bold = true});
  const QRectF bar(area.left(), area.bottom() - 10, qMin(area.width(), 124.0), 4);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().raised);
  painter.drawRoundedRect(bar, 2, 2);
  painter.setBrush(closing ? theme().warning : theme().muted);
  painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(qMax(4.0, bar.width() * round / rounds), 4)), 2, 2);
}

void paint_actions_left(QPainter& painter, const QRectF& area, const View& view) {
  constexpr double kPitch = 18;
  const int actions = view.settings.actions();
  for (int i = 0; i < actions; ++i) {
    const bool left = i < view.state.actions_left;
    painter.setPen(QPen(left ? theme().accent : theme().muted, 1.5));
    painter.setBrush(left ? QBrush(theme().accent) : Qt::NoBrush);
    painter.drawEllipse(QPointF(area.right() - (actions - i - 0.5) * kPitch, area.center().y()), 6, 6);
  }
  const QString caption = display(i18n("Actions left"));
  const QRectF room = area.adjusted(0, 0, -actions * kPitch - 6, 0);
  if (text_width(caption, 12, false) > room.width()) return;
  draw_label(painter, room, caption, {.pixels = 12, .color = theme().muted, .alignment = Qt::AlignRight});
}

/// Draws the icons of what the player holds from right to left, and returns where they begin.
double paint_powers(QPainter& painter, const Player& player, QPointF right) {
  const auto next_square = [&] { return square_around(right -= QPointF(22, 0), 19).translated(11, 0); };
  if (player.invincible > 0) {
    draw_label(painter, next_square().adjusted(10, 0, 4, 0), QString::number(player.invincible),
               {.pixels = 12, .bold = true});
    right += QPointF(11, 0);
    draw_item_icon(painter, next_square(), Item::invincibility);
  }
  if (player.heart != Heart::none) {
    const QRectF square = next_square();
    if (player.heart == Heart::held) {
      draw_item_icon(painter, square, Item::heart);
    } else {
      painter.setPen(QPen(theme().muted, 1.2));
      painter.strokePath(symbol_path(Symbol::heart, square.adjusted(2, 2, -2, -2)), painter.pen());
      painter.drawLine(square.bottomLeft(), square.topRight());
    }
  }
  if (player.ability != Ability::none) {
    draw_item_icon(painter, next_square(), player.ability == Ability::kick ? Item::bomb_kick : Item::bomb_pass);
  }
  return right.x();
}

void paint_figures(QPainter& painter, const State& state, Seat seat, bool compact) {
  const Player& player = state.players[seat];
  const double top = compact ? 32 : 37;
  double left = compact ? 7 : 10;
  // Returns the square for the figure's icon.
  const auto figure = [&](double width, const QString& value, const Text& caption) {
    const double x = std::exchange(left, left + width);
    const double room = width - 18;
    const double pixels = std::floor(13 * qMin(1.0, room / text_width(value, 13)));
    draw_label(painter, {x + 17, top, room + 6, 18}, value, {.pixels = pixels, .bold = true});
    if (!compact) draw_label(painter, {x, 55, width, 14}, display(caption), {.pixels = 10, .color = theme().muted});
    return QRectF(x, top + 1.5, 15, 15);
  };
  draw_item_icon(painter, figure(compact ? 29 : 36, QString::number(player.lives), i18n("lives")), Item::life);
  const QString bombs = QStringLiteral("%1/%2").arg(state.bombs_free(seat)).arg(player.capacity);
  draw_bomb(painter, figure(compact ? 44 : 51, bombs, i18n("bombs")), seat, 0);
  draw_item_icon(painter, figure(compact ? 30 : 42, QString::number(player.range), i18n("range")), Item::yellow_flame);
  draw_tile(painter, figure(compact ? 37 : 43, QString::number(player.bricks), i18n("bricks")), Tile::brick);
}

void paint_card_face(QPainter& painter, QSizeF size, const View& view, Seat seat, const QString& name, bool featured) {
  const Player& player = view.state.players[seat];
  const bool compact = size == kSmallCardSize;
  draw_plate(painter, {QPointF(), size}, featured && player.alive());
  QPointF right(size.width() - 8, compact ? 17 : 19);
  if (player.alive()) {
    right.setX(paint_powers(painter, player, right));
  } else {
    const QString out = display(i18n("Out"));
    const double width = text_width(out, 11) + 14;
    // On a compact card it takes the place of the figures, so that the name stays whole.
    if (!compact) right.rx() -= width;
    draw_pill(painter, compact ? QPointF(size.width() / 2, 41) : right + QPointF(width / 2, 0), out, 11,
              theme().danger);
    painter.setOpacity(0.55);
  }
  const double left = compact ? 7 : 9;
  draw_seat_badge(painter, square_around({left + 11, right.y()}, 22), seat);
  draw_label(painter, {left + 27, right.y() - 11, right.x() - left - 29, 22}, name, {.bold = true});
  if (player.alive() || !compact) paint_figures(painter, view.state, seat, compact);
}

}  // namespace

Text headline(const View& view, std::optional<Seat> seat, bool own) {
  if (view.state.over) return seat ? i18n("%1 wins", SeatName{*seat}) : i18n("A draw");
  if (view.settings.realtime) {
    if (!own) return i18n("Everyone plays at once");
    return view.state.players[*seat].alive() ? i18n("You are %1", SeatName{*seat}) : i18n("You are out");
  }
  return own ? i18n("Your turn, %1", SeatName{*seat}) : i18n("%1 is playing", SeatName{*seat});
}

Text item_words(Item item) {
  static const std::array effects{i18n("one more bomb at a time"),
                                  i18n("one bomb fewer, but never less than one"),
                                  i18n("blasts reach one cell further"),
                                  i18n("blasts reach one cell less, but never less than one"),
                                  i18n("blasts cross the whole map"),
                                  i18n("walk into a bomb to jump over it"),
                                  i18n("walk into a bomb to send it sliding"),
                                  i18n("blasts do no harm for a short while"),
                                  i18n("saves a last life, once in a game"),
                                  i18n("one more life")};
  return i18n("%1: %2.", item_name(item), effects[static_cast<int>(item)]);
}

Text card_words(const View& view, Seat seat) {
  const Player& player = view.state.players[seat];
  Text words = i18n("%1. Lives: %2. Bombs free: %3 of %4. Range: %5. Bricks broken: %6.", SeatName{seat}, player.lives,
                    view.state.bombs_free(seat), player.capacity, player.range, player.bricks);
  const auto add_line = [&](const Text& line) { words = i18n("%1\n%2", words, line); };
  if (player.ability != Ability::none) {
    add_line(item_words(player.ability == Ability::kick ? Item::bomb_kick : Item::bomb_pass));
  }
  if (player.heart == Heart::held) add_line(item_words(Item::heart));
  if (player.heart == Heart::spent) add_line(i18n("The Heart is spent."));
  if (player.invincible > 0) add_line(i18n("Bomb phases of invincibility left: %1.", player.invincible));
  return words;
}

void paint_header(QPainter& painter, const QRectF& area, const View& view, std::optional<Seat> seat, bool own,
                  std::span<const std::string> names) {
  if (view.settings.realtime && !view.state.over && !own) seat.reset();
  draw_plate(painter, area);
  const QRectF inside = area.adjusted(12, 0, -10, 0);
  const double flank = qBound(136.0, inside.width() * 0.25, 170.0);
  paint_round(painter, {inside.topLeft(), QSizeF(flank, inside.height())}, view);
  const bool has_actions = !view.settings.realtime && !view.state.over;
  const double right = flank < 170 ? 60 : flank;
  if (has_actions) paint_actions_left(painter, inside.adjusted(inside.width() - right, 0, 0, 0), view);

  const QString words = display(headline(view, seat, own), names);
  const double badge = seat ? 30 : 0;
  QRectF middle = inside.adjusted(flank, 0, -right, 0);
  const double width = text_width(words, 15) + badge + 2;
  middle.setLeft(qMax(middle.left(), middle.center().x() - width / 2));
  if (seat) draw_seat_badge(painter, square_around({middle.left() + 11, middle.center().y()}, 22), *seat);
  const bool calls = view.state.over || (has_actions && own);
  draw_label(painter, middle.adjusted(badge, 0, 0, 0), words, {15, calls ? theme().accent : theme().text, true});
}

void paint_card(QPainter& painter, const QRectF& area, QSizeF design, const View& view, Seat seat, const QString& name,
                bool featured) {
  Player player = view.state.players[seat];
  player.cell = {};  // The card does not show it.
  const Hash content = hash_of(player, seat, featured, view.state.bombs_free(seat));
  // One of its captions stands for the language.
  const QString key = "player " + QString::number(content.value) + display(i18n("lives")) + name;
  draw_recurring(painter, key, area, [&](QPainter& artist) {
    artist.translate(area.topLeft());
    artist.scale(area.width() / design.width(), area.height() / design.height());
    paint_card_face(artist, design, view, seat, name, featured);
  });
}

}  // namespace ludo::cassebloc
