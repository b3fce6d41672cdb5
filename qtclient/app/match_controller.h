#pragma once

#include "qtclient/model/match_request.h"
#include "qtclient/model/node_connection.h"
#include "ui/app/background.h"
#include "ui/app/preferences.h"
#include "ui/widgets/page_stack.h"

namespace ludo {

class AdmissionPage;

/// Takes the person through one table at a time: it opens the node, and shows the admission, lobby and match pages as
/// the node's updates call for them.
class MatchController : public QObject {
  Q_OBJECT

 public:
  /// `bind` confines all traffic to that address.
  MatchController(const Profile& profile, std::optional<std::uint32_t> bind, Preferences& preferences,
                  PageStack& pages);

  void open(MatchRequest request);
  void join(const QString& address, bool spectate = false);
  void resume(const std::filesystem::path& file) { open({ResumePlan{file}}); }
  void branch(const std::filesystem::path& file, std::uint32_t step);
  /// The caller then shows another page.
  void leave();

  const NodeStatus& status() const { return status_; }
  /// Null until the table has answered.
  Node* node() const { return connection_.node(); }

 signals:
  void game_known(const ludo::Game& game);
  void turn_came();
  void guide_asked();
  void watch_asked(const std::filesystem::path& replay);
  void hand_in_asked(const std::filesystem::path& assignment, const std::filesystem::path& replay);
  void home_asked();
  /// The table has been left, and its replay is as it will stay.
  void closed();

 private:
  AdmissionPage* show_admission(const QString& waiting_words);
  void take(const NodeUpdate& update);
  void show_refusal();
  void show_lobby(const Lobby& lobby);
  void show_known_players();
  void change_seat(Seat seat, const std::optional<SeatRequest>& occupant);
  void show_match(const Header& header);
  void rematch();

  const Profile& profile_;
  std::optional<std::uint32_t> bind_;
  Preferences& preferences_;
  PageStack& pages_;
  NodeConnection connection_;
  BackgroundJob preparing_;
  MatchRequest request_;
  NodeStatus status_;
  Lobby lobby_;
  std::function<void()> retry_;
};

}  // namespace ludo
