#pragma once

#include "net/node/node.h"
#include "qtclient/lobby/seat_row.h"
#include "ui/app/chat_box.h"

namespace ludo {

/// A table before a match: the seats, the rules, the score so far, and chat. It shows one set-up and one host.
class LobbyPage : public QWidget {
  Q_OBJECT

 public:
  struct Place {
    SeatRow::Rights rights;
    std::string player_name;
    QStringList addresses;           // Where others can join.
    std::optional<HostPlan> branch;  // For the host of one.
    PlayerSpec level;                // Of the bots that fill open seats.
    bool may_change = false;
    bool may_review = false;  // The last match at this table.
    bool resumes_series = false;
  };

  /// It borrows the table's `chat`.
  LobbyPage(const Lobby& lobby, Place place, ChatBox& chat);

  void show_lobby(const Lobby& lobby, const PublicKey& own_key);
  void show_known(const KnownPlayers& known);

 signals:
  void seat_chosen(ludo::Seat seat, const std::optional<ludo::SeatRequest>& occupant);
  void ready_changed(bool ready);
  void start_asked();
  void change_asked();
  void review_asked();
  void guide_asked();
  void left();

 private:
  QWidget* make_seats_panel();
  QWidget* make_side_panel(ChatBox& chat);
  QLayout* make_buttons();
  std::string name_for(Seat seat, const PlayerSpec& player) const;
  SeatSet own_seats() const { return lobby_.seats_of(own_key_); }
  bool is_ready() const;
  QString waiting_words() const;
  void show_state();

  const Game& game_;
  Place place_;
  Lobby lobby_;
  PublicKey own_key_{};
  bool real_time_ = false;
  std::vector<SeatRow*> rows_;
  QLabel* secrecy_ = named(wrapped_label(), "secrecy");
  QLabel* spectators_;
  QLabel* resumed_;
  QLabel* state_;
  QPushButton* bots_;
  QPushButton* go_;  // Start for the host, Ready for a guest.
};

}  // namespace ludo
