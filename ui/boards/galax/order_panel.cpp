#include "ui/boards/galax/order_panel.h"

#include "ui/boards/galax/step_animation.h"
#include "ui/widgets/display.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

constexpr int kColumnWidth = 204;
constexpr int kWidthForColumn = 600;
constexpr int kHeaderHeight = 42;

}  // namespace

OrderPanel::OrderPanel(BoardOf<Galax>& board) : QWidget(&board), board_(board) {
  const auto toggle_run = [this] {
    if (run_->isChecked()) end_year();
    refresh();
  };
  run_ = board_button(this, "run", {},
                      tr("Ctrl+Shift+Enter. Years pass until a fleet of yours lands or you are attacked."), toggle_run,
                      Qt::StrongFocus);
  follow_ = board_button(this, "follow", tr("Follow the hint"), tr("Enter"), [this] { follow_hint(); }, Qt::NoFocus);
  next_ = board_button(this, "next", tr("Next year"), tr("Ctrl+Enter"), [this] { end_year(); }, Qt::StrongFocus);
  lay_out_controls();
  connect_controls();
}

void OrderPanel::lay_out_controls() {
  board_.setLayout(hbox({Stretch(), this}, kByStyle, {6, kHeaderHeight, 6, 6}));
  setFixedWidth(kColumnWidth);
  setLayout(
      vbox({editor_, orders_title_, {orders_, 2}, report_title_, {report_, 3}, shots_, graphs_, run_, follow_, next_},
           5, {}));
  setTabOrder(graphs_, run_);
  setTabOrder(run_, next_);
  for (QListWidget* list : {orders_, report_}) {
    list->setFont(font_of_size(12));
    list->setWordWrap(true);
    list->setAlternatingRowColors(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setMinimumHeight(30);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMouseTracking(true);
  }
  shots_->setChecked(true);
  graphs_->setCheckable(true);
  graphs_->setChecked(true);
  run_->setCheckable(true);
  run_->setStyleSheet("padding: 7px 2px; font-size: 12px");
  next_->setProperty("primary", true);
  editor_->hide();
  setStyleSheet(
      "QListWidget { border-radius: 10px; padding: 4px; background: palette(base); }"
      "QCheckBox::indicator:unchecked { border: 1px solid gray; border-radius: 2px; width: 11px; height: 11px; }");
}

void OrderPanel::connect_controls() {
  connect(editor_, &FleetEditor::changed, this, [this](int ships, bool standing) {
    if (edited_) plan_.change(view(), *edited_, ships, standing);
    fill_orders();
  });
  connect(editor_, &FleetEditor::removed, this, [this] { remove_line(edited_.value_or(-1)); });
  connect(editor_, &FleetEditor::closed, this, [this] { edit(std::nullopt); });
  connect(orders_, &QListWidget::clicked, this, [this](const QModelIndex& line) { edit(line.row()); });
  const auto point_at = [this](const QListWidgetItem* line) {
    if (line != nullptr && line->data(Qt::UserRole).isValid())
      emit pointed_at(static_cast<StarId>(line->data(Qt::UserRole).toInt()));
  };
  connect(report_, &QListWidget::currentItemChanged, this, point_at);
  connect(report_, &QListWidget::itemEntered, this, point_at);
  connect(graphs_, &QPushButton::toggled, this, [this] { board_.update(); });
  // Never from inside refresh(): whoever shows a scene is not expecting an order yet.
  run_timer_.setSingleShot(true);
  connect(&run_timer_, &QTimer::timeout, this, [this] {
    if (run_->isChecked()) end_year();
  });
}

bool OrderPanel::is_wanted() const {
  return board_.width() >= kWidthForColumn || has_played();
}

StarMap OrderPanel::star_map() const {
  return {QRectF(board_.rect()).adjusted(6, kHeaderHeight, is_wanted() ? -kColumnWidth - 14 : -6, -30), view()};
}

void OrderPanel::begin_year(bool same_seat) {
  plan_ = view().me ? Plan::restore(board_.plan_of(index_of(*view().me)), view()) : Plan();
  edited_.reset();
  if (!same_seat) run_->setChecked(false);
}

bool OrderPanel::press_key(const QKeyEvent& event) {
  const bool enter = is_enter(event.key());
  if (event.key() == Qt::Key_Escape && run_->isChecked()) {
    run_->click();
  } else if (enter && is_chord(event)) {
    (event.modifiers().testFlag(Qt::ShiftModifier) ? run_ : next_)->click();
  } else if (enter && board_.focusWidget() == orders_ && orders_->currentRow() >= 0) {
    edit(orders_->currentRow());
  } else if (event.key() == Qt::Key_Delete) {
    remove_line(orders_->currentRow());
  } else if (edited_ && (enter || event.key() == Qt::Key_Escape)) {
    edit(std::nullopt);
  } else {
    return false;
  }
  return true;
}

void OrderPanel::refresh() {
  keep_running();
  if (!can_order()) edited_.reset();
  const bool playing = view().me && !view().over;
  const QWidget* focused = board_.focusWidget();
  // Hiding or disabling the focused control would send the keyboard out of the board.
  if (focused != nullptr && focused->hasFocus() &&
      ((!edited_ && editor_->isAncestorOf(focused)) || (!can_order() && (focused == next_ || focused == run_))))
    board_.setFocus();
  setVisible(is_wanted());
  editor_->setVisible(edited_.has_value());
  for (QWidget* control : std::initializer_list<QWidget*>{orders_title_, orders_, run_, next_})
    control->setVisible(playing);
  for (QWidget* control : std::initializer_list<QWidget*>{report_title_, report_, shots_})
    control->setVisible(!edited_ || board_.height() > 620);
  graphs_->setVisible(view().over);
  follow_->setVisible(usable_hint() && !edited_);
  orders_->setEnabled(can_order());
  next_->setEnabled(can_order());
  run_->setEnabled(can_order() || run_->isChecked());
  run_->setText(run_->isChecked() ? tr("Stop running") : tr("Run until something happens"));
  fill_orders();
  fill_report();
}

void OrderPanel::keep_running() {
  if (!run_->isChecked() || has_ended_year()) return;
  if (view().over || plan_.is_eventful(view(), board_.events())) {
    run_->setChecked(false);
  } else if (can_order()) {
    run_timer_.start(0);
  }
}

void OrderPanel::fill_orders() {
  // The years that a resumed game plays through on its way to the present must not wear the plan down.
  if (can_order()) board_.keep_plan(index_of(*view().me), plan_.save(view()));
  orders_->clear();
  if (!board_.is_at_rest()) return;
  for (const Plan::Line& line : plan_.lines()) {
    const Send& send = line.send;
    const QString pattern = line.keep ? tr("%1 → %2: %3, due year %4, every year") : tr("%1 → %2: %3, due year %4");
    orders_->addItem(pattern.arg(star_name(send.from).c_str(), star_name(send.to).c_str(), QString::number(send.ships),
                                 date_of(view().tick() + view().travel(send.from, send.to)).c_str()));
  }
  if (edited_) {
    const Plan::Line& line = plan_.lines()[*edited_];
    orders_->setCurrentRow(*edited_);
    editor_->show_line(view(), line, plan_.left_at(view(), line.send.from));
  }
  board_.update();
}

void OrderPanel::fill_report() {
  report_->clear();
  const bool ready = board_.is_at_rest() && view().year > board_.view_before().year;
  report_title_->setText(ready ? tr("Report of year %1").arg(board_.view_before().year) : tr("Report"));
  report_->setAccessibleName(report_title_->text());
  if (!ready) return;
  for (const Event& event : board_.events()) {
    if (std::holds_alternative<Launched>(event)) continue;
    auto* line = new QListWidgetItem(display(note_of(event).text, board_.seat_names()), report_);
    if (const std::optional<StarId> star = star_of(event)) line->setData(Qt::UserRole, int{*star});
    if (std::holds_alternative<Fought>(event)) line->setFont(font_of_size(12, std::get<Fought>(event).battle.captured));
  }
  if (report_->count() == 0) (new QListWidgetItem(tr("A quiet year."), report_))->setFlags(Qt::NoItemFlags);
}

void OrderPanel::edit(std::optional<int> line) {
  if (edited_ && edited_ != line) {
    const Plan::Line& left = plan_.lines()[*edited_];
    if (!line && left.send.ships == 0 && !left.keep) plan_.remove(*edited_);
  }
  edited_ = line;
  emit order_edited();
  refresh();
  if (edited_) editor_->take_focus();
}

void OrderPanel::remove_line(int line) {
  if (!can_order() || line < 0) return;
  plan_.remove(line);
  edited_.reset();
  refresh();
}

void OrderPanel::follow_hint() {
  const std::optional<Order> order = usable_hint();
  if (!order) return;
  edited_.reset();
  emit order_edited();
  plan_.adopt(*order);
  board_.drop_hint();
  refresh();
}

void OrderPanel::end_year() {
  if (!can_order()) return;
  ended_year_ = view().year;
  emit order_edited();
  board_.give(plan_.order());
}

}  // namespace ludo::galax
