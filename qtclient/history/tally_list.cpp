#include "qtclient/history/tally_list.h"

#include "qtclient/model/bot_levels.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

class TallyRow : public QWidget {
 public:
  TallyRow(const QString& label, const QString& figures, Tally tally) : tally_(std::move(tally)) {
    setAccessibleName(label);
    setAccessibleDescription(figures);
    setToolTip(plain_tooltip(label));
    setFixedHeight(30);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double room = width() - 4;
    const double figures = QFontMetricsF(font_of_size(12)).horizontalAdvance(accessibleDescription()) + 8;
    draw_label(painter, {0, 0, room - figures, 19}, accessibleName(), {.bold = true});
    draw_label(painter, {0, 0, room, 19}, accessibleDescription(), {12, theme().muted, false, Qt::AlignRight});
    painter.setPen(Qt::NoPen);
    const auto bar = [&](int matches, const QColor& colour) {
      painter.setBrush(colour);
      painter.drawRoundedRect(QRectF(0, 21, room * matches / tally_.played(), 6), 3, 3);
    };
    bar(tally_.played(), theme().outline);
    bar(tally_.won + tally_.drawn, theme().muted);
    bar(tally_.won, theme().good);
  }

 private:
  Tally tally_;
};

}  // namespace

QString TallyList::label_of(const Tally& tally, const std::vector<Tally>& all) {
  if (!tally.game.empty()) return game_title(tally.game);
  if (tally.key.empty()) return opponent_title(tally.name);
  const bool namesake = std::ranges::count(all, tally.name, &Tally::name) > 1;
  return namesake ? tr("%1 (key %2)").arg(to_qt(tally.name), to_qt(tally.key).left(4)) : to_qt(tally.name);
}

void TallyList::set_tallies(const std::vector<Tally>& tallies) {
  clear();
  for (const Tally& tally : tallies) {
    const QString won =
        (tally.game.empty() ? tr("Ahead in %1 of %2") : tr("Won %1 of %2")).arg(tally.won).arg(tally.played());
    const QString figures = tally.drawn == 0 ? won : won + " · " + tr("%1 tied").arg(tally.drawn);
    add(named(new TallyRow(label_of(tally, tallies), figures, tally), "tally"));
  }
}

}  // namespace ludo
