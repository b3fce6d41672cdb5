#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "tools/replay-viewer/player/parts.h"

namespace ludo {

/// Why the replay stops, if it does, and who sealed it up to which step.
QString trust_summary(const Timeline& timeline);

/// A replay's verdict and the reasons for it, on one line, or on as many as a bad verdict needs.
class TrustBanner : public QWidget {
  Q_OBJECT

 public:
  /// For the model's replay, or for its second one.
  TrustBanner(const ViewerModel& viewer, bool of_second);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const OpenedReplay& replay() const { return of_second_ ? *viewer_.second() : viewer_.replay(); }
  void show_verdict();

  const ViewerModel& viewer_;
  bool of_second_;
  QLabel* title_;
  QLabel* summary_;
};

}  // namespace ludo
