#include "ui/boards/galax/galax_board.h"

#include "core/serialize/byte_archive.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

constexpr int kColumnWidth = 204;
constexpr int kWidthForColumn = 600;
constexpr int kHeaderHeight = 42;

}  // namespace

GalaxBoard::GalaxBoard(QWidget* parent) : BoardOf(parent) {
  setAccessibleName(tr("Star map"));
  lay_out_controls();
  connect_controls();
}

void GalaxBoard::lay_out_controls() {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(6, kHeaderHeight, 6, 6);
  row->addStretch();
  row->addWidget(column_);
  column_->setFixedWidth(kColumnWidth);
  auto* stack = new QVBoxLayout(column_);
  stack->setContentsMargins(0, 0, 0, 0);
  stack->setSpacing(5);
  for (QWidget* control : std::initializer_list<QWidget*>{editor_, orders_title_, orders_, report_title_, report_,
                                                          shots_, graphs_, run_, follow_, next_})
    stack->addWidget(control);
  stack->setStretchFactor(orders_, 2);
  stack->setStretchFactor(report_, 3);
  for (QLabel* title : {orders_title_, report_title_}) title->setProperty("muted", true);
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
  orders_title_->setText(tr("This year's orders"));
  orders_->setAccessibleName(orders_title_->text());
  orders_->setObjectName("orders");
  report_->setObjectName("report");
  shots_->setObjectName("shots");
  shots_->setChecked(true);
  graphs_->setCheckable(true);
  graphs_->setChecked(true);
  run_->setObjectName("run");
  run_->setCheckable(true);
  run_->setStyleSheet("padding: 7px 2px; font-size: 12px");
  run_->setToolTip(tr("Ctrl+Shift+Enter. Years pass until a fleet of yours lands or you are attacked."));
  follow_->setObjectName("follow");
  follow_->setFocusPolicy(Qt::NoFocus);
  follow_->setToolTip(tr("Enter"));
  next_->setObjectName("next");
  next_->setProperty("primary", true);
  next_->setToolTip(tr("Ctrl+Enter"));
  editor_->hide();
  column_->setStyleSheet(
      "QListWidget { border-radius: 10px; padding: 4px; background: palette(base); }"
      "QCheckBox::indicator:unchecked { border: 1px solid gray; border-radius: 2px; width: 11px; height: 11px; }");
}

void GalaxBoard::connect_controls() {
  connect(editor_, &FleetEditor::changed, this, [this](int ships, bool standing) {
    if (edited_) plan_.change(view(), *edited_, ships, standing);
    fill_orders();
  });
  connect(editor_, &FleetEditor::removed, this, [this] { remove_line(edited_.value_or(-1)); });
  connect(editor_, &FleetEditor::closed, this, [this] { edit(std::nullopt); });
  connect(orders_, &QListWidget::clicked, this, [this](const QModelIndex& line) { edit(line.row()); });
  const auto point_at = [this](const QListWidgetItem* line) {
    if (line == nullptr || !line->data(Qt::UserRole).isValid()) return;
    cursor_ = static_cast<StarId>(line->data(Qt::UserRole).toInt());
    update();
  };
  connect(report_, &QListWidget::currentItemChanged, this, point_at);
  connect(report_, &QListWidget::itemEntered, this, point_at);
  connect(graphs_, &QPushButton::toggled, this, [this] { update(); });
  connect(follow_, &QPushButton::clicked, this, &GalaxBoard::follow_hint);
  connect(next_, &QPushButton::clicked, this, &GalaxBoard::end_year);
  connect(run_, &QPushButton::clicked, this, [this](bool running) {
    if (running) end_year();
    refresh();
  });
  // Never from inside refresh(): whoever shows a scene is not expecting an order yet.
  run_timer_.setSingleShot(true);
  connect(&run_timer_, &QTimer::timeout, this, [this] {
    if (run_->isChecked()) end_year();
  });
}

std::optional<Order> GalaxBoard::advice() const {
  const Result<Order> order = decode<Order>(hint().value_or(Bytes()));
  return order && can_order() ? std::optional(*order) : std::nullopt;
}

bool GalaxBoard::has_column() const {
  return width() >= kWidthForColumn || accepts_orders() || ended_year_ >= 0;
}

QRectF GalaxBoard::map_area() const {
  return QRectF(rect()).adjusted(6, kHeaderHeight, has_column() ? -kColumnWidth - 14 : -6, -30);
}

void GalaxBoard::resizeEvent(QResizeEvent* /*event*/) {
  column_->setVisible(has_column());
}

Film GalaxBoard::film() const {
  return {view_before(), view(), events(), shots_->isChecked() ? Film::Pace::shot_by_shot : Film::Pace::summary};
}

void GalaxBoard::follow_scene() {
  if (view().me == planner_ && view().year == planned_year_) return;
  if (view().me != planner_) {
    if (planner_) other_plans_[*planner_] = plan_;
    plan_ = view().me ? other_plans_[*view().me] : Plan();
    run_->setChecked(false);
    cursor_.reset();
  }
  if (view().year < planned_year_ && view().year == 0) {  // A rematch.
    plan_ = {};
    other_plans_.clear();
    cursor_.reset();
  }
  planner_ = view().me;
  planned_year_ = view().year;
  plan_.begin_year(view());
  edited_.reset();
  origin_.reset();
  dragged_to_.reset();
}

void GalaxBoard::refresh() {
  if (!has_scene()) return;
  follow_scene();
  keep_running();
  if (!can_order()) edited_.reset();
  const bool playing = view().me && !view().over;
  const QWidget* focused = focusWidget();
  // Hiding or disabling the focused control would send the keyboard out of the board.
  if (focused != nullptr && focused->hasFocus() &&
      ((!edited_ && editor_->isAncestorOf(focused)) || (!can_order() && (focused == next_ || focused == run_))))
    setFocus();
  column_->setVisible(has_column());
  editor_->setVisible(edited_.has_value());
  for (QWidget* control : std::initializer_list<QWidget*>{orders_title_, orders_, run_, next_})
    control->setVisible(playing);
  for (QWidget* control : std::initializer_list<QWidget*>{report_title_, report_, shots_})
    control->setVisible(!edited_ || height() > 620);
  graphs_->setVisible(view().over);
  follow_->setVisible(advice() && !edited_);
  orders_->setEnabled(can_order());
  next_->setEnabled(can_order());
  run_->setEnabled(can_order() || run_->isChecked());
  run_->setText(run_->isChecked() ? tr("Stop running") : tr("Run until something happens"));
  fill_orders();
  fill_report();
}

void GalaxBoard::keep_running() {
  if (!run_->isChecked() || view().year == ended_year_) return;
  if (view().over || plan_.is_eventful(view(), events())) {
    run_->setChecked(false);
  } else if (can_order()) {
    run_timer_.start(0);
  }
}

void GalaxBoard::fill_orders() {
  orders_->clear();
  if (!is_settled()) return;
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
  update();
}

void GalaxBoard::fill_report() {
  report_->clear();
  const bool ready = is_settled() && view().year > view_before().year;
  report_title_->setText(ready ? tr("Report of year %1").arg(view_before().year) : tr("Report"));
  report_->setAccessibleName(report_title_->text());
  if (!ready) return;
  for (const Event& event : events()) {
    if (std::holds_alternative<Launched>(event)) continue;
    auto* line = new QListWidgetItem(display(note_of(event).text, seat_names()), report_);
    if (const std::optional<StarId> star = star_of(event)) line->setData(Qt::UserRole, int{*star});
    if (std::holds_alternative<Fought>(event)) line->setFont(font_of_size(12, std::get<Fought>(event).battle.captured));
  }
  if (report_->count() == 0) (new QListWidgetItem(tr("A quiet year."), report_))->setFlags(Qt::NoItemFlags);
}

void GalaxBoard::edit(std::optional<int> line) {
  if (edited_ && edited_ != line) {
    const Plan::Line& left = plan_.lines()[*edited_];
    if (!line && left.send.ships == 0 && !left.keep) plan_.remove(*edited_);
  }
  edited_ = line;
  origin_.reset();
  refresh();
  if (edited_) editor_->take_focus();
}

void GalaxBoard::remove_line(int line) {
  if (!can_order() || line < 0) return;
  plan_.remove(line);
  edited_.reset();
  refresh();
}

void GalaxBoard::follow_hint() {
  const std::optional<Order> order = advice();
  if (!order) return;
  edited_.reset();
  origin_.reset();
  plan_.adopt(*order);
  drop_hint();
  refresh();
}

void GalaxBoard::give_draft() {
  if (!plan_.order().sends.empty()) end_year();
}

void GalaxBoard::end_year() {
  if (!can_order()) return;
  ended_year_ = view().year;
  origin_.reset();
  give_order(encode(plan_.order()));
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<GalaxBoard>(Versions(), game, parent);
}

}  // namespace ludo::galax
