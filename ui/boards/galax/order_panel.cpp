#include "ui/boards/galax/order_panel.h"

#include "ui/widgets/layouts.h"

namespace ludo::galax {

OrderPanel::OrderPanel(BoardOf<Galax>& board) : QWidget(&board), board_(board) {
  const auto toggle_run = [this] {
    if (run_->isChecked()) end_year();
    refresh();
  };
  follow_ = board_button(this, "follow", tr("Follow the hint"),
                         tr("Makes its fleets your orders, which you can then change."), [this] { follow_hint(); });
  run_ = board_button(this, "run", {},
                      tr("Ctrl+Shift+Enter. Years pass until a fleet of yours lands or you are attacked."), toggle_run);
  next_ = board_button(this, "next", tr("Next year"), {}, [this] { end_year(); });
  setLayout(hbox({{no_orders_, 1}, {orders_, 1}, follow_, run_, next_}, 6, {}));
  setTabOrder(orders_, follow_);
  setTabOrder(follow_, run_);
  setTabOrder(run_, next_);
  no_orders_->setIndent(6);
  orders_->setStyleSheet(R"(
    #orders { background: transparent; outline: none; }
    #orders::item { background: palette(button); color: palette(text); border: 1px solid palette(button);
                    border-radius: 7px; margin: 1px 4px 1px 0; padding: 0 4px; }
    #orders::item:hover, #orders::item:selected { border-color: palette(highlight); }
  )");
  orders_->setFlow(QListView::LeftToRight);
  orders_->setFrameShape(QFrame::NoFrame);
  orders_->setTextElideMode(Qt::ElideNone);
  orders_->setFocusPolicy(Qt::TabFocus);
  orders_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  orders_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  orders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  run_->setCheckable(true);
  next_->setProperty("primary", true);
  editor_->hide();
  connect_controls();
}

void OrderPanel::connect_controls() {
  connect(editor_, &FleetEditor::changed, this, [this](int ships, bool standing) {
    if (edited_) plan_.change(view(), *edited_, ships, standing);
    set_hint_aside();
    fill_orders();
  });
  connect(editor_, &FleetEditor::removed, this, [this] { remove_line(edited_.value_or(-1)); });
  connect(editor_, &FleetEditor::closed, this, [this] { edit(std::nullopt); });
  connect(orders_, &QListWidget::clicked, this, [this](const QModelIndex& line) { edit(line.row()); });
  connect(orders_, &QListWidget::currentRowChanged, this, [this] { board_.update(); });
  // Never from inside refresh(): whoever shows a scene is not expecting an order yet.
  run_timer_.setSingleShot(true);
  connect(&run_timer_, &QTimer::timeout, this, [this] {
    if (run_->isChecked()) end_year();
  });
}

bool OrderPanel::is_wanted() const {
  const auto mine = std::ranges::find(view().empires, view().me, &EmpireView::name);
  return board_.has_played() && !view().over && mine != view().empires.end() && !mine->out;
}

std::optional<int> OrderPanel::chosen_line() const {
  const bool on_list = board_.focusWidget() == orders_ && orders_->currentRow() >= 0;
  return on_list ? std::optional(orders_->currentRow()) : edited_;
}

void OrderPanel::begin_year(bool same_seat) {
  plan_ = view().me ? Plan::restore(board_.plan_of(index_of(*view().me)), view()) : Plan();
  earlier_hint_.reset();
  edited_.reset();
  ended_ = false;
  if (!same_seat) run_->setChecked(false);
}

bool OrderPanel::press_key(const QKeyEvent& event) {
  const bool enter = is_enter(event.key());
  if (event.key() == Qt::Key_Escape && run_->isChecked()) {
    run_->click();
  } else if (enter && is_chord(event)) {
    (event.modifiers().testFlag(Qt::ShiftModifier) ? run_ : next_)->click();
  } else if (enter && board_.focusWidget() == orders_) {
    if (chosen_line()) edit(chosen_line());
  } else if (event.key() == Qt::Key_Delete) {
    remove_line(chosen_line().value_or(-1));
  } else if (edited_ && (enter || event.key() == Qt::Key_Escape)) {
    edit(std::nullopt);
  } else {
    return false;
  }
  return true;
}

void OrderPanel::refresh() {
  // The order was refused, or the person has thought better of it. A run would only give it again.
  if (board_.accepts_orders() && std::exchange(ended_, false)) run_->setChecked(false);
  keep_running();
  const bool new_hint = !std::exchange(had_hint_, board_.hint().has_value()) && had_hint_;
  if (!can_order() || new_hint) edited_.reset();
  const bool may_follow = can_order() && advice();
  // Hiding or disabling the focused control would send the keyboard out of the board.
  if (const QWidget* const focused = board_.focusWidget();
      (!edited_ && editor_->isAncestorOf(focused)) || (focused == orders_ && plan_.lines().empty()) ||
      (isAncestorOf(focused) && (!can_order() || new_hint)) || (focused == follow_ && !may_follow)) {
    if (focused->hasFocus()) board_.setFocus();
  }
  setVisible(is_wanted());
  editor_->setVisible(edited_.has_value());
  follow_->setVisible(may_follow);
  orders_->setEnabled(can_order());
  next_->setEnabled(can_order());
  next_->setToolTip(board_.hint() ? tr("Ctrl+Enter") : tr("Enter"));
  run_->setEnabled(can_order() || run_->isChecked());
  run_->setVisible(run_->isChecked() || !may_follow || board_.width() >= 800);
  run_->setText(run_->isChecked() ? tr("Stop running") : tr("Run until something happens"));
  if (new_hint) emit hint_came();
  fill_orders();
}

void OrderPanel::keep_running() {
  if (!run_->isChecked() || ended_) return;
  if (view().over || plan_.is_eventful(view(), board_.events())) {
    run_->setChecked(false);
  } else if (can_order()) {
    run_timer_.start(0);
  }
}

void OrderPanel::fill_orders() {
  // The years that a resumed game plays through on its way to the present must not wear the plan down.
  if (can_order()) board_.keep_plan(index_of(*view().me), plan_.save(view()));
  const int row = edited_.value_or(qMin(orders_->currentRow(), static_cast<int>(plan_.lines().size()) - 1));
  orders_->clear();
  for (const auto& [send, keep] : std::span(plan_.lines()).first(board_.is_at_rest() ? plan_.lines().size() : 0)) {
    const QString pattern = keep ? tr("%1 → %2: %3, every year") : tr("%1 → %2: %3");
    auto* const line = new QListWidgetItem(
        pattern.arg(star_name(send.from).c_str(), star_name(send.to).c_str(), QString::number(send.ships)), orders_);
    line->setToolTip(tr("Due in year %1").arg(date_of(view().tick() + view().travel(send.from, send.to)).c_str()));
  }
  if (edited_ || board_.focusWidget() == orders_) orders_->setCurrentRow(row);
  orders_->setVisible(orders_->count() > 0);
  no_orders_->setVisible(orders_->count() == 0);
  no_orders_->setText(can_order() ? tr("No orders yet.") : QString());
  if (edited_) {
    const Plan::Line& line = plan_.lines()[*edited_];
    editor_->show_line(view(), line, plan_.left_at(view(), line.send.from));
  }
  emit changed();
}

void OrderPanel::edit(std::optional<int> line) {
  if (edited_ && !line) {
    const Plan::Line& left = plan_.lines()[*edited_];
    if (left.send.ships == 0 && !left.keep) plan_.remove(*edited_);
  }
  edited_ = line;
  emit pick_ended();
  refresh();
  if (edited_) editor_->take_focus();
}

void OrderPanel::edit_fleet(StarId from, StarId to) {
  set_hint_aside();
  edit(plan_.open(view(), from, to));
}

void OrderPanel::remove_line(int line) {
  if (!can_order() || line < 0) return;
  plan_.remove(line);
  edited_.reset();
  set_hint_aside();
  refresh();
}

void OrderPanel::set_hint_aside() {
  earlier_hint_ = advice();
  board_.drop_hint();
  had_hint_ = false;
}

void OrderPanel::follow_hint() {
  if (!can_order() || !advice()) return;
  plan_.adopt(*advice());
  board_.drop_hint();
  earlier_hint_.reset();
  edited_.reset();
  emit pick_ended();
  refresh();
}

void OrderPanel::give_what_is_shown() {
  const std::optional<Order> hint = board_.hinted();
  if (hint) follow_hint();  // The plan is what comes back if the year is taken back.
  give(hint.value_or(plan_.order()));
}

void OrderPanel::give(const Order& order) {
  if (!can_order()) return;
  ended_ = true;
  emit pick_ended();
  board_.give(order);
}

}  // namespace ludo::galax
