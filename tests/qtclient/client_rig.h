#pragma once

#include <QPushButton>
#include <QTest>

#include "qtclient/app/main_window.h"
#include "qtclient/match/match_page.h"
#include "tests/ui/boards/support/board_rig.h"

namespace ludo {

/// Runs the event loop until `condition` holds; throws, naming `what`, if it never does.
void wait_until(const std::function<bool()>& condition, const std::string& what);

/// The board view of a match that has just begun, with no node and so no clock but the one that `status` tells of.
struct BoardViewRig {
  explicit BoardViewRig(const SetupRequest& request);

  DisplayedMatch match;
  LiveBoardView view{match};
  NodeStatus status{
      .phase = NodeStatus::Phase::playing, .machine = 0, .people = SeatSet::only(0), .may_order = SeatSet::only(0)};
};

/// A client's window with a profile of its own, confined to loopback, that a test uses as a person would.
class ClientRig {
 public:
  explicit ClientRig(const QString& player_name);
  ~ClientRig();

  /// Closes the window, and opens another on the same profile.
  void restart();

  MainWindow& window() { return *window_; }
  const Profile& profile() const { return profile_; }
  const ScratchFolder& folder() const { return folder_; }

  /// The visible widget at a path of object names, such as "seat_1/kind"; null if there is none now.
  QWidget* look_for(const QString& path);
  /// The same, once it is there and enabled.
  template <class Widget = QWidget>
  Widget& find(const QString& path) {
    return dynamic_cast<Widget&>(wait_for(path));
  }
  std::string text_of(const QString& path);
  void wait_for_text(const QString& path, const std::string& part);

  void click(const QString& path);
  void type(const QString& path, const QString& text);
  /// Picks the item with that text in a drop-down list.
  void pick(const QString& path, const QString& item);
  void trigger(const QString& action);

  /// From the home screen to the lobby of a table of two, whose bots are on Normal, with the form as `fill` leaves it.
  void host(const std::string& game, const char* where = "open_lan", const std::function<void()>& fill = {});
  /// From the home screen, by address. `how` is the button.
  void join(ClientRig& host, const char* how = "join_address");
  /// Seats `guest` at the table whose lobby this window shows, and starts the match.
  void start_with(ClientRig& guest);

  MatchPage& table();
  const MatchState& state() { return table().state(); }
  Board& board() { return table().board_view().board(); }
  /// Skips any animation, and says whether the board takes an order now.
  bool is_to_play();
  void wait_for_turn();
  /// Whether the result is shown, and the table has gone on to its next lobby.
  bool is_at_the_end();
  /// As the board would.
  void give_best_order();
  /// The same once it is the person's turn, and waits for the step.
  void play_best_order();

 private:
  QWidget& wait_for(const QString& path);
  void open_window();

  ScratchFolder folder_;
  Profile profile_;
  std::optional<Preferences> preferences_;
  std::optional<MainWindow> window_;
};

}  // namespace ludo
