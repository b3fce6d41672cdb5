#include "tools/replay-viewer/player/replay_page.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QSplitter>
#include <QTabBar>

#include "tools/replay-viewer/player/progress_chart.h"
#include "tools/replay-viewer/player/trust_banner.h"

namespace ludo {

ReplayPage::ReplayPage(std::unique_ptr<ViewerModel> viewer)
    : viewer_(std::move(viewer)),
      tail_(*viewer_),
      board_view_(new ReplayBoardView(*viewer_)),
      playback_(new Playback(*viewer_, *board_view_)),
      transport_(new Transport(*viewer_, *playback_)),
      side_panel_(new SidePanel(*viewer_, *playback_)) {
  playback_->setParent(this);
  setFocusPolicy(Qt::ClickFocus);

  auto* const splitter = new QSplitter;
  splitter->addWidget(make_board_column());
  splitter->addWidget(side_panel_);
  splitter->setCollapsible(0, false);
  splitter->setSizes({2900, 1100});
  setLayout(vbox({make_top_row(), {splitter, 1}}, 4, {6, 4, 6, 6}));

  connect(transport_, &Transport::typing_finished, this, qOverload<>(&QWidget::setFocus));
  connect(side_panel_, &SidePanel::typing_finished, this, qOverload<>(&QWidget::setFocus));
  connect(side_panel_, &SidePanel::retry_wanted, this, &ReplayPage::play_on_wanted);
}

ReplayPage::~ReplayPage() {
  // They refer to the model, which would otherwise go first.
  while (auto* const child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

QLayout* ReplayPage::make_top_row() {
  viewpoint_box_ = make_choice_box(tr("Point of view (V)"), "viewpoint");
  viewpoint_box_->setMinimumContentsLength(14);
  connect(viewpoint_box_, &QComboBox::activated, this, &ReplayPage::choose_viewpoint);
  connect(viewer_.get(), &ViewerModel::viewpoint_changed, this, &ReplayPage::show_viewpoint);
  connect(viewer_.get(), &ViewerModel::replay_changed, this, &ReplayPage::list_viewpoints);
  list_viewpoints();

  QBoxLayout* const row = hbox(
      {make_button(tr("‹ Library"), "back_to_library", this, &ReplayPage::library_wanted, {.click_takes_focus = false}),
       {new TrustBanner(*viewer_, false), 1},
       plain_label(tr("View"), "muted"),
       viewpoint_box_},
      8);
  if (viewer_->second() != nullptr) row->insertWidget(2, new TrustBanner(*viewer_, true), 1);
  return row;
}

QWidget* ReplayPage::make_board_column() {
  QPushButton* const play_on =
      make_button(tr("Play on from here"), "play_on", this, &ReplayPage::play_on_wanted, {.click_takes_focus = false});
  const auto offer_to_play = [this, play_on] { play_on->setEnabled(!viewer_->match().is_over()); };
  connect(viewer_.get(), &ViewerModel::position_changed, play_on, offer_to_play);
  offer_to_play();
  auto* const scrubber = new Scrubber(*viewer_);
  auto* const chart = new ProgressChart(*viewer_);
  connect(scrubber, &SeekStrip::grabbed, playback_, &Playback::pause);
  connect(chart, &SeekStrip::grabbed, playback_, &Playback::pause);
  chart_ = chart;
  return make_frame(
      vbox({{board_view_, 1}, hbox({{transport_, 1}, play_on}, 2, {0, 0, 14, 0}), scrubber, chart}, 2, {}));
}

void ReplayPage::set_chart_shown(bool shown) {
  chart_->setVisible(shown);
}

void ReplayPage::list_viewpoints() {
  std::vector<Viewpoint> allowed{Viewpoint::everything(), Viewpoint::spectator()};
  for (const Seat seat : SeatSet::first(viewer_->match().seats())) allowed.push_back(Viewpoint::of(seat));
  std::erase_if(allowed, [this](Viewpoint viewpoint) { return !viewer_->allows(viewpoint); });
  if (allowed == viewpoints_) return;
  viewpoints_ = std::move(allowed);
  viewpoint_box_->clear();
  for (const Viewpoint viewpoint : viewpoints_) {
    if (viewpoint.is_seat()) {
      viewpoint_box_->addItem(seat_icon(viewpoint.seat), viewer_->seat_name(viewpoint.seat));
    } else {
      viewpoint_box_->addItem(viewpoint.sees_all() ? tr("Everything") : tr("Spectator"));
    }
  }
  show_viewpoint();
}

void ReplayPage::show_viewpoint() {
  viewpoint_box_->setCurrentIndex(
      static_cast<int>(std::ranges::find(viewpoints_, viewer_->viewpoint()) - viewpoints_.begin()));
}

void ReplayPage::choose_viewpoint(int index) {
  show_viewpoint();  // Until the choice is agreed to.
  const Viewpoint viewpoint = viewpoints_[index];
  with_consent(viewpoint, [this, viewpoint] { viewer_->set_viewpoint(viewpoint); });
}

void ReplayPage::choose_next_viewpoint() {
  choose_viewpoint((viewpoint_box_->currentIndex() + 1) % viewpoint_box_->count());
}

void ReplayPage::with_consent(Viewpoint viewpoint, const std::function<void()>& then) {
  if (!viewer_->needs_consent(viewpoint)) return then();
  auto* const question = new QMessageBox(QMessageBox::NoIcon, tr("This match is not finished"),
                                         tr("This match is not finished, and may still be going on. You would see "
                                            "what its players hide from each other."),
                                         QMessageBox::NoButton, this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* const agree = question->addButton(tr("Show it anyway"), QMessageBox::AcceptRole);
  agree->setObjectName("agree");
  question->setDefaultButton(question->addButton(tr("Keep it hidden"), QMessageBox::RejectRole));
  connect(agree, &QPushButton::clicked, this, [this, then] {
    viewer_->give_consent();
    then();
  });
  question->open();
}

bool ReplayPage::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    // A control that was reached with Tab keeps the keys that work it.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const QWidget* const focus = QApplication::focusWidget();
    const bool pressable =
        qobject_cast<const QAbstractButton*>(focus) != nullptr || qobject_cast<const QComboBox*>(focus) != nullptr;
    const bool tabs = qobject_cast<const QTabBar*>(focus) != nullptr;
    const bool steps =
        qobject_cast<const QComboBox*>(focus) != nullptr || qobject_cast<const QAbstractSpinBox*>(focus) != nullptr;
    if ((pressable && key == Qt::Key_Space) || (steps && (key == Qt::Key_Up || key == Qt::Key_Down)) ||
        (tabs && (key == Qt::Key_Left || key == Qt::Key_Right))) {
      event->accept();
      return true;
    }
  }
  if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) setFocus();
  return QWidget::event(event);
}

void ReplayPage::resizeEvent(QResizeEvent* /*event*/) {
  chart_->setFixedHeight(std::clamp(height() / 5 - 40, 76, 150));
}

}  // namespace ludo
