#include "ui/boards/sevens/card_art.h"

#include <array>
#include <cmath>

#include "ui/boards/sevens/court_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/display.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::sevens {
namespace {

// Cards are designed 100 wide and 140 high, about the origin.
constexpr QRectF kCardDesign(-50, -70, 100, 140);
constexpr double kShadowMargin = 8;
constexpr double kSmallCardPixels = 54;

QColor suit_ink(Card card) {
  return is_red(suit_of(card)) ? QColor(kCardRed) : theme().ink;
}

void paint_pip(QPainter& painter, Card card, QPointF centre, double side, bool upside_down = false) {
  const QPainterPath pip = symbol_path(suit_symbol(suit_of(card)), square_around({}, side));
  painter.fillPath(QTransform::fromScale(1, upside_down ? -1 : 1).map(pip).translated(centre), suit_ink(card));
}

/// The rank over the suit, in a column `width` wide at the top left.
void paint_index(QPainter& painter, Card card, double width, double height) {
  QPainterPath rank;
  rank.addText(0, 0, font_of_size(100, true), display(rank_face(card)));
  const QRectF box = rank.boundingRect();
  const double scale = height / (rank_of(card) == kJackRank ? 88 : 73);  // The J hangs below the line.
  const double x = kCardDesign.left() + 4 + width / 2;
  const double top = kCardDesign.top() + 8;
  QTransform place = QTransform::fromTranslate(x, top);
  place.scale(qMin(scale * 0.9, width / box.width()), scale).translate(-box.center().x(), -box.top());
  painter.fillPath(place.map(rank), suit_ink(card));
  paint_pip(painter, card, {x, top + height * 1.2 + width * 0.46}, width * 0.82);
}

void paint_pips(QPainter& painter, Card card) {
  struct Pattern {
    std::vector<double> sides;  // Heights, from -1 to 1.
    std::vector<double> middle;
  };
  static const std::array<Pattern, 9> kPatterns{{{{}, {-1, 1}},
                                                 {{}, {-1, 0, 1}},
                                                 {{-1, 1}, {}},
                                                 {{-1, 1}, {0}},
                                                 {{-1, 0, 1}, {}},
                                                 {{-1, 0, 1}, {-0.5}},
                                                 {{-1, 0, 1}, {-0.5, 0.5}},
                                                 {{-1, -0.34, 0.34, 1}, {0}},
                                                 {{-1, -0.34, 0.34, 1}, {-0.67, 0.67}}}};
  const Pattern& pattern = kPatterns[rank_of(card) - 1];
  const double side = pattern.sides.empty() ? 26 : 17.5;
  for (const double y : pattern.middle) paint_pip(painter, card, {0, y * 45}, side, y > 0);
  for (const double y : pattern.sides) {
    for (const double x : {-16.0, 16.0}) paint_pip(painter, card, {x, y * 45}, side, y > 0);
  }
}

void paint_ace(QPainter& painter, Card card) {
  painter.strokePath(disc_path({}, 29), QPen(QColor(kCardGold), 1.2));
  for (int ray = 0; ray < 24; ++ray) {
    const QPointF place = QTransform().rotate(15 * ray).map(QPointF(0, 33));
    painter.fillPath(symbol_path(Symbol::circle, square_around(place, ray % 2 == 0 ? 3.4 : 2)), QColor(kCardGold));
  }
  paint_pip(painter, card, {}, 40);
}

void paint_court(QPainter& painter, Card card) {
  const QPainterPath frame = rounded_path({-26, -58, 52, 116}, 5);
  painter.fillPath(frame, mix(theme().paper, kCardGold, 0.22));
  for (int half = 0; half < 2; ++half, painter.rotate(180)) draw_court_figure(painter, card);
  painter.strokePath(frame, QPen(QColor(kCardGold).darker(115), 1.2));
}

void paint_small_face(QPainter& painter, Card card) {
  paint_index(painter, card, 33, 30);
  if (rank_of(card) < kJackRank) {
    paint_pip(painter, card, {14, 33}, 52);
  } else {
    painter.translate(10, 64);
    painter.scale(1.35, 1.35);
    draw_court_figure(painter, card);
  }
}

void paint_full_face(QPainter& painter, Card card) {
  for (int half = 0; half < 2; ++half, painter.rotate(180)) paint_index(painter, card, 18, 19);
  if (rank_of(card) == 0) {
    paint_ace(painter, card);
  } else if (rank_of(card) < kJackRank) {
    paint_pips(painter, card);
  } else {
    paint_court(painter, card);
  }
}

void paint_back(QPainter& painter) {
  const QPainterPath panel = rounded_path(kCardDesign.adjusted(6, 6, -6, -6), 5);
  painter.fillPath(panel, QColor(kCardBlue));
  painter.setClipPath(panel);
  painter.setPen(QPen(faded(theme().paper, 0.28), 1.4));
  for (int x = -112; x <= 112; x += 16) {
    for (const int lean : {-50, 50}) painter.drawLine(x - lean, -70, x + lean, 70);
  }
  const QPainterPath medallion = symbol_path(Symbol::diamond, square_around({}, 74));
  painter.fillPath(medallion, QColor(kCardBlue).darker(130));
  painter.strokePath(medallion, QPen(QColor(kCardGold), 2.5));
  painter.fillPath(symbol_path(Symbol::star, square_around({}, 28)), QColor(kCardGold));
}

void paint_blank(QPainter& painter) {
  for (const double spread : {4.0, 2.5, 1.0}) {
    painter.fillPath(card_outline(kCardDesign.adjusted(-spread, 2 - spread, spread, 2 + spread)), QColor(0, 0, 0, 22));
  }
  QLinearGradient sheen(kCardDesign.topLeft(), kCardDesign.bottomRight());
  sheen.setStops({{0, theme().paper.lighter(103)}, {1, theme().paper.darker(105)}});
  painter.fillPath(card_outline(kCardDesign), sheen);
  painter.strokePath(card_outline(kCardDesign), QPen(faded(theme().ink, 0.3), 1));
}

/// A table has 52 cards of many curves each, so a card is drawn once for each size, at the screen's resolution.
void draw_card_picture(QPainter& painter, const QRectF& area, std::optional<Card> card) {
  const double ratio = painter.device()->devicePixelRatioF();
  const int pixels = qRound(area.width() * ratio);
  if (pixels < 2) return;
  const bool small = qRound(area.width()) < kSmallCardPixels;  // Rounded, so that equal cards agree.
  const double scale = pixels / kCardDesign.width();
  const int margin = static_cast<int>(std::ceil(kShadowMargin * scale));
  const QString key =
      QString::asprintf("card %d %d ", card.value_or(kCards), small) + (card ? display(rank_face(*card)) : QString());
  const QSize size(pixels + 2 * margin, qRound(pixels * kCardAspect) + 2 * margin);
  const QPointF corner = QPointF((area.topLeft() * ratio).toPoint() - QPoint(margin, margin)) / ratio;
  draw_stretched(painter, key, QRectF(corner, QSizeF(size) / ratio), size, [&](QPainter& artist) {
    artist.translate(size.width() / 2.0, size.height() / 2.0);
    artist.scale(scale, scale);
    draw_cached(artist, "blank card",
                kCardDesign.adjusted(-kShadowMargin, -kShadowMargin, kShadowMargin, kShadowMargin), paint_blank);
    if (!card) {
      paint_back(artist);
    } else if (small) {
      paint_small_face(artist, *card);
    } else {
      paint_full_face(artist, *card);
    }
  });
}

}  // namespace

Symbol suit_symbol(int suit) {
  constexpr std::array kSymbols{Symbol::club, Symbol::diamond, Symbol::heart, Symbol::spade};
  return kSymbols[suit];
}

QPainterPath card_outline(const QRectF& area) {
  return rounded_path(area, area.width() * 0.09);
}

void draw_card(QPainter& painter, const QRectF& area, Card card) {
  draw_card_picture(painter, area, card);
}

void draw_card_back(QPainter& painter, const QRectF& area) {
  draw_card_picture(painter, area, std::nullopt);
}

}  // namespace ludo::sevens
