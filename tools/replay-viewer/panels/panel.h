#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "ui/widgets/layouts.h"

class QTreeWidget;

namespace ludo {

/// A tab that follows the model. It works only while it can be seen, so that hidden ones cost a seek nothing.
class Panel : public QWidget {
 protected:
  explicit Panel(ViewerModel& viewer);

  void invalidate();
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

  ViewerModel& viewer_;

 private:
  bool stale_ = true;
};

/// A tree of names and values. It has a header only if there are `titles`.
QTreeWidget* make_field_tree(const QString& accessible_name, const QStringList& titles = {});

}  // namespace ludo
