#include "ui/boards/galax/fleet_editor.h"

#include "core/games/galax/combat.h"
#include "ui/boards/galax/labels.h"
#include "ui/boards/input.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"

namespace ludo::galax {

FleetEditor::FleetEditor(QWidget* parent) : QFrame(parent) {
  setObjectName("editor");
  setProperty("panel", true);
  setStyleSheet("#editor { border: 1px solid palette(highlight); }");
  setAttribute(Qt::WA_NoMousePropagation);  // The map is underneath.
  title_->setStyleSheet("font-weight: bold");
  odds_->setAlignment(Qt::AlignTop);
  slider_->setFocusPolicy(Qt::NoFocus);  // It is for the mouse; the keyboard has the number.
  standing_->setToolTip(tr("A standing order: every year, send the ships beyond that number."));
  const auto button = [this](const QString& text, const char* name, const std::function<void()>& action) {
    QPushButton* const made = board_button(this, name, text, {}, action, Qt::StrongFocus);
    made->setProperty("compact", true);
    return made;
  };
  const auto share = [&](const QString& text, const char* name, int (*part)(int)) {
    return button(text, name, [this, part] {
      ships_->setValue(part(ships_->maximum()));
      take_focus();
    });
  };
  QPushButton* const one = share("1", "one", [](int /*most*/) { return 1; });
  QPushButton* const half = share(tr("Half"), "half", [](int most) { return (most + 1) / 2; });
  QPushButton* const all = share(tr("All"), "all", [](int most) { return most; });
  QPushButton* const remove = button(tr("Remove"), "remove", [this] { emit removed(); });
  QPushButton* const done = button(tr("Done"), "done", [this] { emit closed(); });
  setLayout(vbox(
      {title_, hbox({{ships_, 1}, one, half, all}, 4), slider_, left_, {odds_, 1}, standing_, hbox({remove, done}, 4)},
      5, {10, 8, 10, 10}));
  const std::array<QWidget*, 7> tabbed{ships_, one, half, all, standing_, remove, done};
  for (std::size_t i = 1; i < tabbed.size(); ++i) setTabOrder(tabbed[i - 1], tabbed[i]);
  const auto report = [this] { emit changed(ships_->value(), standing_->isChecked()); };
  connect(ships_, &QSpinBox::valueChanged, this, report);
  connect(slider_, &QSlider::valueChanged, ships_, &QSpinBox::setValue);
  connect(slider_, &QSlider::valueChanged, this, &FleetEditor::take_focus);
  connect(slider_, &QSlider::sliderPressed, this, &FleetEditor::take_focus);
  connect(standing_, &QCheckBox::clicked, this, report);
}

void FleetEditor::show_line(const View& view, const Plan::Line& line, int ships_left) {
  const Send& send = line.send;
  title_->setText(tr("%1 → %2, due year %3")
                      .arg(star_name(send.from).c_str(), star_name(send.to).c_str(),
                           date_of(view.tick() + view.travel(send.from, send.to)).c_str()));
  const QSignalBlocker quiet(ships_);
  // Setting either of these again would disturb the number that is being typed.
  if (ships_->maximum() != send.ships + ships_left) ships_->setMaximum(send.ships + ships_left);
  if (ships_->value() != send.ships) ships_->setValue(send.ships);
  const QSignalBlocker still(slider_);
  slider_->setMaximum(ships_->maximum());
  slider_->setValue(send.ships);
  standing_->setChecked(line.keep.has_value());
  standing_->setText(tr("Every year, keep %1").arg(line.keep.value_or(ships_left)));
  left_->setText(tr("Ships that stay at %1: %2").arg(star_name(send.from).c_str()).arg(ships_left));
  odds_->setText(odds(view, send));
}

void FleetEditor::move_beside(const StarMap& map, const View& view, const Send& send) {
  ensurePolished();
  const int line_height = odds_->fontMetrics().height();
  const int width = qMax(line_height * 18, minimumSizeHint().width());
  // Most odds take two lines, and the buttons should not move while the number changes.
  odds_->setMinimumHeight(2 * line_height);
  layout()->invalidate();
  const QSizeF size(width, layout()->totalHeightForWidth(width));
  const QRectF area = map.area().adjusted(4, 4, -4, -4);
  const auto with_tag = [&](StarId star) {
    return square_around(map.centre_of(star), 2 * map.radius() + 4.5 * map.pixels());
  };
  const auto hidden_by = [&](const QRectF& card) {
    double cost = QLineF(card.center(), map.centre_of(send.to)).length() / size.width();
    for (const StarView& star : view.stars) {
      if (card.intersects(with_tag(star.id))) cost += star.id == send.from || star.id == send.to ? 100 : 1;
    }
    for (const double share : {0.25, 0.5, 0.75})
      cost += card.contains(between(map.centre_of(send.from), map.centre_of(send.to), share)) ? 5 : 0;
    return cost;
  };
  std::vector<QRectF> cards;
  for (const QRectF& thing : {with_tag(send.to), with_tag(send.to) | with_tag(send.from)}) {
    for (const QPointF centre : places_around(thing, size)) {
      cards.emplace_back(QPointF(qMax(area.left(), qMin(centre.x() - size.width() / 2, area.right() - size.width())),
                                 qMax(area.top(), qMin(centre.y() - size.height() / 2, area.bottom() - size.height()))),
                         size);
    }
  }
  setGeometry(std::ranges::min(cards, {}, hidden_by).toRect());
}

QString FleetEditor::odds(const View& view, const Send& send) const {
  const StarView& target = view.stars[send.to];
  if (view.tick() + view.travel(send.from, send.to) > view.years * kTicksPerYear)
    return tr("The game ends before it lands.");
  if (view.is_friend(target.owner)) return tr("Joins the garrison.");
  if (!target.ships) return tr("Garrison unknown. One ship is enough to scout it.");
  const auto percent = [&](int garrison) {
    const double chance = 100.0 * win_chance(send.ships, garrison) / kCertain;
    return locale().toString(garrison > 0 ? std::min(chance, 99.9) : chance, 'f', 1);
  };
  const QString known = tr("%1% to beat the %2 last seen.").arg(percent(*target.ships)).arg(*target.ships);
  const int expected = *expected_garrison(view, send.from, send.to);
  return expected == *target.ships ? known
                                   : known + "\n" + tr("%1% if they grow to %2.").arg(percent(expected)).arg(expected);
}

void FleetEditor::take_focus() {
  ships_->setFocus();
  ships_->selectAll();
}

}  // namespace ludo::galax
