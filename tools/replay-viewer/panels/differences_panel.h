#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QPushButton;

namespace ludo {

/// The fields that differ at this step: between two replays, or between the machines of a desync.
class DifferencesPanel : public Panel {
  Q_DECLARE_TR_FUNCTIONS(DifferencesPanel)

 public:
  explicit DifferencesPanel(ViewerModel& viewer);

 protected:
  void refresh() override;

 private:
  void show_comparison();
  void show_desyncs();
  void show_fields(const std::vector<FieldDifference>& fields, const QStringList& sides);
  void set_destination(std::optional<std::uint32_t> step);

  QLabel* summary_;
  QPushButton* go_;
  QPushButton* report_;
  QTreeWidget* tree_;
  std::uint32_t destination_ = 0;
};

}  // namespace ludo
