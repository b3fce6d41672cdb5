#pragma once

#include <QListWidget>
#include <QTimer>

#include "ui/boards/board.h"
#include "ui/boards/galax/fleet_editor.h"
#include "ui/boards/input.h"
#include "ui/widgets/widgets.h"

namespace ludo::galax {

/// The row under the map, with the year's orders and the buttons that end the year. It keeps the plan.
class OrderPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OrderPanel(BoardOf<Galax>& board);

  void begin_year(bool same_seat);
  void refresh();
  /// Opens a line of the orders in the editor, or closes the editor.
  void edit(std::optional<int> line);
  void edit_fleet(StarId from, StarId to);
  /// Ends the year with the plan.
  void end_year() { give(plan_.order()); }
  /// Ends the year with the hint, if nothing has been changed since it came, and else with the plan.
  void give_what_is_shown();
  /// Whether the key was one of the panel's.
  bool press_key(const QKeyEvent& event);

  const Plan& plan() const { return plan_; }
  FleetEditor& editor() const { return *editor_; }
  std::optional<int> edited_line() const { return edited_; }
  /// The one that is being edited, or that the keyboard is on.
  std::optional<int> chosen_line() const;
  /// It stays on the map as advice once the plan has been changed.
  std::optional<Order> advice() const { return board_.hint() ? board_.hinted() : earlier_hint_; }
  bool can_order() const { return board_.accepts_orders() && view().me && board_.is_at_rest(); }
  /// False for someone who only watches.
  bool is_wanted() const;
  bool has_ended_year() const { return ended_; }

 signals:
  /// The person has turned to something else than the star that they had picked.
  void pick_ended();
  void hint_came();
  /// The plan or the editor has.
  void changed();

 private:
  const View& view() const { return board_.view(); }
  void connect_controls();
  void fill_orders();
  void remove_line(int line);
  void follow_hint();
  void set_hint_aside();
  void give(const Order& order);
  void keep_running();

  BoardOf<Galax>& board_;
  Plan plan_;
  std::optional<Order> earlier_hint_;
  std::optional<int> edited_;
  bool had_hint_ = false;
  bool ended_ = false;
  QTimer run_timer_;

  FleetEditor* editor_ = new FleetEditor(&board_);
  QListWidget* orders_ = named(new QListWidget, "orders", tr("This year's orders"));
  QLabel* no_orders_ = wrapped_label(tr("No orders yet."), "muted");
  QPushButton* run_ = nullptr;
  QPushButton* follow_ = nullptr;
  QPushButton* next_ = nullptr;
};

}  // namespace ludo::galax
