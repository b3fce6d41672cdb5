#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "ui/widgets/layouts.h"

namespace ludo {

QColor verdict_color(Verdict verdict);
/// A disc with a tick, a pause sign or a cross.
void draw_verdict(QPainter& painter, const QRectF& area, Verdict verdict);
/// Why the replay stops, if it does, and who sealed it up to which step.
QString trust_summary(const Timeline& timeline);

/// A replay's verdict and the reasons for it, on one line, or on as many as a bad verdict needs.
class TrustBanner : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(TrustBanner)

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
