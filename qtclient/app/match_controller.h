#pragma once

#include <QSet>

#include "qtclient/model/match_request.h"
#include "qtclient/model/node_connection.h"
#include "ui/app/background.h"
#include "ui/app/preferences.h"
#include "ui/widgets/page_stack.h"

namespace ludo {

class AdmissionPage;
class ChatBox;

/// Takes the person through one table at a time: it opens the node, and shows the admission, lobby and match pages as
/// the node's updates call for them, match after match.
class MatchController : public QObject {
  Q_OBJECT

 public:
  /// `bind` confines all traffic to that address.
  MatchController(const Profile& profile, std::optional<std::uint32_t> bind, Preferences& preferences,
                  PageStack& pages);

  void open(MatchRequest request);
  void join(const QString& address, bool spectate = false);
  void resume(const std::filesystem::path& file) { open({ResumePlan{file}}); }
  /// See branch_request().
  void branch(const std::filesystem::path& file, std::uint32_t step, std::optional<Seat> seat = {});
  /// The caller then shows another page.
  void leave();
  /// The clock of a match against bots stands still until that window is gone.
  void hold_clock_for(const QWidget& rules_window);

  const NodeStatus& status() const { return status_; }
  /// Null until the table has answered.
  Node* node() const { return connection_.node(); }

 signals:
  void game_known(const ludo::Game& game);
  void turn_came();
  void guide_asked();
  void watch_asked(const std::filesystem::path& replay);
  void review_asked(const std::filesystem::path& replay);
  void hand_in_asked(const std::filesystem::path& assignment, const std::filesystem::path& replay);
  void home_asked();
  /// The table has been left, and its replay is as it will stay.
  void closed();

 private:
  AdmissionPage* show_admission(const QString& waiting_words);
  void show_page(QWidget* page);
  void take(const NodeUpdate& update);
  void follow(const NodeUpdate& update);
  void take_chat(const std::vector<ChatLine>& lines, bool is_news);
  void show_refusal();
  bool is_host() const { return lobby_ && lobby_->host.key == status_.key; }
  void go_to_lobby();
  void show_lobby();
  void show_known_players();
  void show_change_form(const Game& game);
  void show_match(const Header& header);
  void hold_clock();

  const Profile& profile_;
  std::optional<std::uint32_t> bind_;
  Preferences& preferences_;
  PageStack& pages_;
  ChatBox* chat_;  // It moves from page to page, with all that has been said and typed.
  NodeConnection connection_;
  BackgroundJob preparing_;
  MatchRequest request_;
  NodeStatus status_;
  std::optional<Lobby> lobby_;  // Until its match starts.
  std::optional<Hash> match_;   // The last one that was shown at this table.
  QSet<const QObject*> rules_windows_;
  std::function<void()> retry_;
};

}  // namespace ludo
