#include "tools/replay-viewer/panels/side_panel.h"

#include <QTabBar>

#include "tools/replay-viewer/panels/differences_panel.h"
#include "tools/replay-viewer/panels/moves_panel.h"
#include "tools/replay-viewer/panels/notes_panel.h"
#include "tools/replay-viewer/panels/orders_panel.h"
#include "tools/replay-viewer/panels/review_panel.h"
#include "tools/replay-viewer/panels/state_panel.h"
#include "ui/widgets/theme.h"

namespace ludo {

SidePanel::SidePanel(ViewerModel& viewer, Playback& playback)
    : moves_(new MovesPanel(viewer)),
      review_(new ReviewPanel(viewer)),
      notes_(new NotesPanel(viewer)),
      differences_(new DifferencesPanel(viewer)) {
  addTab(moves_, tr("Moves"));
  addTab(review_, tr("Review"));
  addTab(new StatePanel(viewer), tr("State"));
  addTab(new OrdersPanel(viewer), tr("Orders"));
  addTab(notes_, tr("Notes"));
  addTab(differences_, viewer.second() != nullptr ? tr("Diff") : tr("Desync"));
  tabBar()->setAccessibleName(tr("Panels"));
  setMinimumWidth(280);
  restyle();

  const auto offer_differences = [this, &viewer] {
    setTabVisible(indexOf(differences_), viewer.second() != nullptr || !viewer.replay().desyncs.empty());
  };
  offer_differences();
  if (!viewer.notes().empty()) setCurrentWidget(notes_);  // Whoever sent them wants them read.
  if (viewer.second() != nullptr) show_differences();
  connect(&viewer, &ViewerModel::replay_changed, this, offer_differences);
  connect(moves_, &MovesPanel::picked, &playback, &Playback::pause);
  setTabVisible(indexOf(review_), viewer.second() == nullptr);
  connect(this, &QTabWidget::currentChanged, this,
          [this, &viewer] { viewer.review().set_open(currentWidget() == review_); });
  connect(review_, &ReviewPanel::picked, &playback, &Playback::pause);
  connect(review_, &ReviewPanel::retry_wanted, this, &SidePanel::retry_wanted);
  connect(notes_, &NotesPanel::picked, &playback, &Playback::pause);
  connect(notes_, &NotesPanel::note_pinned, this, &SidePanel::typing_finished);
}

void SidePanel::start_search() {
  setCurrentWidget(moves_);
  moves_->start_search();
}

void SidePanel::start_note() {
  setCurrentWidget(notes_);
  notes_->start_note();
}

void SidePanel::show_review() {
  if (isTabVisible(indexOf(review_))) setCurrentWidget(review_);
}

void SidePanel::show_differences() {
  if (isTabVisible(indexOf(differences_))) setCurrentWidget(differences_);
}

void SidePanel::changeEvent(QEvent* event) {
  // Later, because a style must not be changed while one is being applied.
  if (event->type() == QEvent::StyleChange) QMetaObject::invokeMethod(this, &SidePanel::restyle, Qt::QueuedConnection);
  QTabWidget::changeEvent(event);
}

void SidePanel::restyle() {
  const QString sheet =
      QString(R"(
    QTabWidget::pane { background: %1; border: 0; border-radius: 8px; }
    QTabBar::tab { color: %2; padding: 7px 6px 5px; border-bottom: 2px solid transparent; }
    QTabBar::tab:hover, QTabBar::tab:selected { color: %3; }
    QTabBar::tab:selected { border-color: %4; }
    QTabBar::tab:focus { background: %1; }
  )")
          .arg(theme().panel.name(), theme().muted.name(), theme().text.name(), theme().accent.name());
  if (sheet != styleSheet()) setStyleSheet(sheet);
}

}  // namespace ludo
