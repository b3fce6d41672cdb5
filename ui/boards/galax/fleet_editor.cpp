#include "ui/boards/galax/fleet_editor.h"

#include <QGridLayout>

#include "core/games/galax/combat.h"
#include "ui/boards/input.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {

FleetEditor::FleetEditor(QWidget* parent) : QFrame(parent) {
  setProperty("panel", true);
  title_->setFont(font_of_size(13, true));
  standing_->setToolTip(tr("A standing order: every year, send the ships beyond that number."));
  const auto button = [this](const QString& text, const char* name, auto action) {
    auto* made = board_button(this, name, text, {}, action, Qt::StrongFocus);
    made->setStyleSheet("padding: 4px 2px");
    return made;
  };
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 8, 8, 8);
  grid->setSpacing(5);
  grid->addWidget(title_, 0, 0, 1, 6);
  grid->addWidget(ships_, 1, 0, 1, 6);
  grid->addWidget(button("1", "one", [this] { ships_->setValue(1); }), 2, 0, 1, 2);
  grid->addWidget(button(tr("Half"), "half", [this] { ships_->setValue((ships_->maximum() + 1) / 2); }), 2, 2, 1, 2);
  grid->addWidget(button(tr("All"), "all", [this] { ships_->setValue(ships_->maximum()); }), 2, 4, 1, 2);
  grid->addWidget(odds_, 3, 0, 1, 6);
  grid->addWidget(standing_, 4, 0, 1, 6);
  grid->addWidget(button(tr("Remove"), "remove", [this] { emit removed(); }), 5, 0, 1, 3);
  grid->addWidget(button(tr("Done"), "done", [this] { emit closed(); }), 5, 3, 1, 3);
  const auto report = [this] { emit changed(ships_->value(), standing_->isChecked()); };
  connect(ships_, &QSpinBox::valueChanged, this, report);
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
  standing_->setChecked(line.keep.has_value());
  standing_->setText(tr("Every year, keep %1").arg(line.keep.value_or(ships_left)));
  odds_->setText(odds(view, send));
}

QString FleetEditor::odds(const View& view, const Send& send) const {
  const StarView& target = view.stars[send.to];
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
