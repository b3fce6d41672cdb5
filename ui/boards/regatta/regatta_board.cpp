#include "ui/boards/regatta/regatta_board.h"

#include "ui/boards/board_scale.h"
#include "ui/boards/input.h"
#include "ui/boards/regatta/sea_painter.h"
#include "ui/widgets/layouts.h"

namespace ludo::regatta {

RegattaBoard::RegattaBoard(QWidget* parent)
    : BoardOf(parent),
      content_(new QWidget(this)),
      side_(new QWidget(content_)),
      standings_(new StandingsBar([this] { return animation(); }, content_)),
      sea_(new SeaView([this] { return animation(); }, planner_, content_)),
      deck_(new DeckView([this] { return animation(); }, planner_, side_)),
      sailor_bar_(new SailorBar(planner_, side_)),
      logbook_(new Logbook(side_)),
      helm_bar_(new HelmBar(planner_, content_)) {
  setAccessibleName(tr("Regatta board"));
  side_->setLayout(vbox({deck_, sailor_bar_, {logbook_, 1}}, kByStyle, {}));
  content_->setLayout(vbox({standings_, {hbox({sea_, side_}, 6, {}), 1}, helm_bar_}, 6, {8, 8, 8, 8}));
  content_->hide();

  connect(sea_, &SeaView::ship_chosen, this, &RegattaBoard::watch);
  connect(standings_, &StandingsBar::ship_chosen, this, &RegattaBoard::watch);
  connect(&planner_, &Planner::hint_left, this, [this] {
    drop_hint();
    sea_->set_hint(std::nullopt, {});
  });
  connect(helm_bar_, &HelmBar::committed, this, &RegattaBoard::commit);
  connect(&planner_, &Planner::changed, this, &RegattaBoard::show_draft);
}

void RegattaBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  paint_sea_thumbnail(painter, area, view());
}

StepAnimation RegattaBoard::animation() const {
  StepAnimation shown(view_before(), view(), events(), progress());
  for (std::size_t seat = 0; seat < view().ships.size(); ++seat) shown.names << seat_name(seat);
  shown.watched = watched_ < view().ships.size() ? watched_ : 0;
  return shown;
}

void RegattaBoard::refresh() {
  if (std::exchange(viewpoint_, scene().viewpoint) != scene().viewpoint) {
    if (view().seat) {
      watch(*view().seat);
    } else {
      sea_->fit();
    }
  }
  const bool sailing = view().seat && view().own().outcome == ShipStatus::playing;
  const bool grounded = view().seat && animation().first<Grounded>(*view().seat) != nullptr;
  const std::optional<Order> advice = sailing && view().own().deck ? hinted() : std::nullopt;
  sea_->set_hint(advice ? std::optional(forecast(view(), *advice)) : std::nullopt, hint_title());
  planner_.follow(view(), accepts_orders(), view().seat ? plan_of(*view().seat) : ByteView(), grounded);
  planner_.adopt(advice);
  if (grounded && planner_.active()) keep_plan(*view().seat, planner_.plan());
  // In a replay a seat's view never gets the helm, so the sea and the deck have its room.
  has_helm_ = view().seat && (has_helm_ || accepts_orders());
  helm_bar_->setVisible(sailing && has_helm_);
  if (has_helm_ && !view_before().own().at_sea) {  // The player's ship has left the sea, and the others go on.
    has_helm_ = false;
    sea_->fit();
  }

  size_parts();
  content_->show();
}

void RegattaBoard::watch(Seat seat) {
  watched_ = seat;
  sea_->follow();
  if (planner_.view().course == view().course) show_draft();
}

void RegattaBoard::show_draft() {
  if (planner_.touched()) keep_plan(*planner_.view().seat, planner_.plan());
  logbook_->show_turn(animation(), planner_);
  update();
}

void RegattaBoard::commit() {
  if (!planner_.active()) return;
  setFocus();
  give(planner_.order());
}

void RegattaBoard::give_draft() {
  if (planner_.active() && planner_.touched()) give(planner_.order());
}

void RegattaBoard::size_parts() {
  const double scale = text_scale(size());
  sea_->set_scale(scale);
  deck_->set_scale(scale);
  standings_->fit(static_cast<int>(view().ships.size()), width() - 16, scale);
  helm_bar_->set_narrow(width() < (view().course->ship.count(Equipment::Kind::cannon) > 0 ? 860 : 660));
  side_->setFixedWidth(qBound(150, width() * 27 / 100, qRound(320 * scale)));
  content_->setGeometry(rect());
  // The sailor's controls take their room from the log, so that the deck holds still between two clicks.
  const int room = height() - standings_->height() - (helm_bar_->isHidden() ? 0 : helm_bar_->sizeHint().height());
  deck_->setFixedHeight(qMax(0, room - qBound(140, height() * 3 / 10, qRound(240 * scale))));
}

void RegattaBoard::keyPressEvent(QKeyEvent* event) {
  const bool chord = is_chord(*event) && arrow_of(event->key()).isNull();
  const bool taken = !chord && (camera_key(*event) || (planner_.active() && (sailor_key(*event) || helm_key(*event))));
  if (!taken) BoardOf::keyPressEvent(event);
}

bool RegattaBoard::camera_key(const QKeyEvent& event) {
  const int key = event.key();
  if (!arrow_of(key).isNull() && event.modifiers().testFlag(Qt::ShiftModifier)) {
    sea_->pan(arrow_of(key) * -60);
  } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
    sea_->zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
  } else if (key == Qt::Key_F) {
    watch(view().seat.value_or(watched_));
  } else if (key == Qt::Key_C) {
    sea_->fit();
  } else if (key >= Qt::Key_1 && key < Qt::Key_1 + std::ssize(view().ships)) {
    watch(key - Qt::Key_1);
  } else {
    return false;
  }
  return true;
}

bool RegattaBoard::sailor_key(const QKeyEvent& event) {
  const int key = event.key();
  if (const int crew = planner_.design().crew; key == Qt::Key_N && crew > 0) {
    const bool back = event.modifiers().testFlag(Qt::ShiftModifier);
    planner_.select_sailor((planner_.sailor().value_or(back ? 0 : -1) + crew + (back ? -1 : 1)) % crew);
    return true;
  }
  if (!planner_.sailor()) return false;
  HandOrder duty = planner_.duty();
  if (const QPoint way = arrow_of(key); !way.isNull()) {
    planner_.send_to(
        {static_cast<std::uint8_t>(duty.cell.x + way.y()), static_cast<std::uint8_t>(duty.cell.y + way.x())});
  } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
    duty.degrees += key == Qt::Key_PageUp ? 3 : -3;
    planner_.assign(duty);
  } else if (key == Qt::Key_J) {
    sailor_bar_->choose_next_job();
  } else if (key == Qt::Key_Delete) {
    planner_.assign(std::nullopt);
  } else if (key == Qt::Key_Escape) {
    planner_.select_sailor(std::nullopt);
  } else {
    return false;
  }
  return true;
}

bool RegattaBoard::helm_key(const QKeyEvent& event) {
  const int key = event.key();
  const ShipDesign& design = planner_.design();
  if (const QPoint way = arrow_of(key); !way.isNull()) {
    planner_.edit([&](HelmSettings& settings) {
      const bool fine = event.modifiers().testFlag(Qt::ControlModifier);
      settings.speed -= way.y() * (fine ? 1 : planner_.speed_step());
      settings.degrees -= way.x() * (fine ? 1 : planner_.degrees_step());
    });
  } else if (key == Qt::Key_S) {
    planner_.edit([&](HelmSettings& settings) {
      settings.sails = (settings.sails + 1) % (design.count(Equipment::Kind::sail) + 1);
    });
  } else if (key == Qt::Key_W && design.count(Equipment::Kind::watch) > 0) {
    planner_.edit([](HelmSettings& settings) { settings.watch = !settings.watch; });
  } else if (key == Qt::Key_G) {
    const int next = (static_cast<int>(planner_.settings().gunnery) + 1) % static_cast<int>(Gunnery::count);
    planner_.edit([&](HelmSettings& settings) { settings.gunnery = static_cast<Gunnery>(next); });
  } else if (key == Qt::Key_T && view().own().checkpoints < std::ssize(view().course->checkpoints)) {
    planner_.steer_to(view().course->checkpoints[view().own().checkpoints].position.point());
  } else if (key == Qt::Key_Backspace) {
    planner_.start_over();
  } else if (is_enter(key)) {
    if (!event.isAutoRepeat()) commit();
  } else {
    return false;
  }
  return true;
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<RegattaBoard>(Versions(), game, parent);
}

}  // namespace ludo::regatta
