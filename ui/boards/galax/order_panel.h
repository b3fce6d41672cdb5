#pragma once

#include <QListWidget>
#include <QTimer>

#include "ui/boards/board.h"
#include "ui/boards/galax/fleet_editor.h"
#include "ui/boards/galax/star_map.h"
#include "ui/boards/input.h"
#include "ui/widgets/widgets.h"

namespace ludo::galax {

/// The column beside the map: the year's orders, last year's report, and the buttons that end a year.
class OrderPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OrderPanel(BoardOf<Galax>& board);

  void begin_year(bool same_seat);
  void refresh();
  /// Opens a line of the orders in the editor, or closes the editor.
  void edit(std::optional<int> line);
  void edit_fleet(StarId from, StarId to) { edit(plan_.open(view(), from, to)); }
  void follow_hint();
  void end_year();
  /// Whether the key was one of the panel's.
  bool press_key(const QKeyEvent& event);

  /// In the room that the panel leaves.
  StarMap star_map() const;
  const Plan& plan() const { return plan_; }
  bool can_order() const { return board_.accepts_orders() && view().me && board_.is_at_rest(); }
  std::optional<Order> usable_hint() const { return can_order() ? board_.hinted() : std::nullopt; }
  /// False in a viewer, which has its own use for the keys.
  bool has_played() const { return board_.accepts_orders() || ended_year_ >= 0; }
  bool has_ended_year() const { return ended_year_ == view().year; }
  bool shows_shots() const { return shots_->isChecked(); }
  bool shows_graphs() const { return view().over && is_wanted() && graphs_->isChecked(); }
  bool is_report_read() const { return report_->underMouse() || report_->hasFocus(); }

 signals:
  void pointed_at(ludo::galax::StarId star);
  void order_edited();

 private:
  const View& view() const { return board_.view(); }
  /// Only a narrow board that is watched, as beside another in the viewer, gives the panel's room to the map.
  bool is_wanted() const;
  void lay_out_controls();
  void connect_controls();
  void fill_orders();
  void fill_report();
  void remove_line(int line);
  void keep_running();

  BoardOf<Galax>& board_;
  Plan plan_;
  int ended_year_ = -1;
  std::optional<int> edited_;
  QTimer run_timer_;

  FleetEditor* editor_ = new FleetEditor(this);
  QLabel* orders_title_ = plain_label(tr("This year's orders"), "muted");
  QListWidget* orders_ = named(new QListWidget, "orders", orders_title_->text());
  QLabel* report_title_ = plain_label({}, "muted");
  QListWidget* report_ = named(new QListWidget, "report");
  QCheckBox* shots_ = named(new QCheckBox(tr("Battles shot by shot")), "shots");
  QPushButton* graphs_ = new QPushButton(tr("Graphs"));
  QPushButton* run_ = nullptr;
  QPushButton* follow_ = nullptr;
  QPushButton* next_ = nullptr;
};

}  // namespace ludo::galax
