#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "tools/replay-viewer/player/parts.h"

class QPushButton;

namespace ludo {

/// The fields that differ at this step: between two replays, or between the machines of a desync.
class DifferencesPanel : public LazyPanel {
  Q_OBJECT

 public:
  explicit DifferencesPanel(ViewerModel& viewer);

 protected:
  void refresh() override;

 private:
  void show_comparison();
  void show_desyncs();
  void show_fields(const std::vector<FieldDifference>& fields, const QStringList& sides);
  void set_destination(std::optional<std::uint32_t> step);

  ViewerModel& viewer_;
  QLabel* summary_;
  QPushButton* go_;
  QPushButton* report_;
  QTreeWidget* tree_;
  std::uint32_t destination_ = 0;
};

}  // namespace ludo
