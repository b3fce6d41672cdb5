#include "tools/replay-viewer/panels/panel.h"

#include <QStyledItemDelegate>
#include <QTreeWidget>

#include "ui/widgets/theme.h"

namespace ludo {
namespace {

class RoomyRows : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, 20});
  }
};

}  // namespace

Panel::Panel(ViewerModel& viewer) : viewer_(viewer) {
  connect(&viewer, &ViewerModel::position_changed, this, &Panel::invalidate);
  connect(&viewer, &ViewerModel::replay_changed, this, &Panel::invalidate);
}

void Panel::invalidate() {
  stale_ = !isVisible();
  if (!stale_) refresh();
}

void Panel::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(stale_, false)) refresh();
}

void Panel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) invalidate();
}

QTreeWidget* make_field_tree(const QString& accessible_name, const QStringList& titles) {
  auto* const tree = new QTreeWidget;
  tree->setAccessibleName(accessible_name);
  tree->setColumnCount(2);
  tree->setHeaderLabels(titles);
  tree->setHeaderHidden(titles.isEmpty());
  tree->setRootIsDecorated(!titles.isEmpty());
  tree->setFrameShape(QFrame::NoFrame);
  tree->setUniformRowHeights(true);
  tree->setIndentation(12);
  tree->setFont(font_of_size(12));
  tree->setItemDelegate(new RoomyRows(tree));
  tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return tree;
}

}  // namespace ludo
