#pragma once

#include "tools/replay-viewer/model/file_tail.h"
#include "tools/replay-viewer/panels/side_panel.h"
#include "tools/replay-viewer/player/transport.h"
#include "ui/widgets/layouts.h"

namespace ludo {

/// A replay on the screen: verdict, board, timeline, chart and panels.
class ReplayPage : public QWidget {
  Q_OBJECT

 public:
  explicit ReplayPage(std::unique_ptr<ViewerModel> viewer);
  ~ReplayPage() override;

  ViewerModel& viewer() { return *viewer_; }
  Playback& playback() { return *playback_; }
  SidePanel& side_panel() { return *side_panel_; }
  QList<QAction*> playback_actions() const { return transport_->actions(); }

  void set_chart_shown(bool shown);
  void choose_next_viewpoint();
  /// Runs `then` at once, or after the watcher has agreed to risk spoiling an unfinished match.
  void with_consent(Viewpoint viewpoint, const std::function<void()>& then);

 signals:
  void library_wanted();
  void play_on_wanted();

 protected:
  bool event(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  QLayout* make_top_row();
  QWidget* make_board_column();
  void list_viewpoints();
  void show_viewpoint();
  void choose_viewpoint(int index);

  std::unique_ptr<ViewerModel> viewer_;
  FileTail tail_;
  ReplayBoardView* board_view_;
  Playback* playback_;
  Transport* transport_;
  SidePanel* side_panel_;
  QWidget* chart_ = nullptr;
  QComboBox* viewpoint_box_ = nullptr;
  std::vector<Viewpoint> viewpoints_;
};

}  // namespace ludo
