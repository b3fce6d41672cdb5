#pragma once

#include "net/node/node.h"
#include "qtclient/lobby/seat_row.h"
#include "ui/app/chat_box.h"

namespace ludo {

/// A table before its match: the seats, the rules, and chat.
class LobbyPage : public QWidget {
  Q_OBJECT

 public:
  struct Place {
    SeatRow::Rights rights;
    std::string player_name;
    QStringList addresses;           // Where others can join.
    std::optional<HostPlan> branch;  // For the host of one.
  };

  LobbyPage(const Lobby& lobby, Place place);

  void show_lobby(const Lobby& lobby, const PublicKey& own_key);
  void show_known(const KnownPlayers& known);

 signals:
  void seat_chosen(ludo::Seat seat, const std::optional<ludo::SeatRequest>& occupant);
  void ready_changed(bool ready);
  void start_asked();
  void said(const std::string& text);
  void guide_asked();
  void left();

 private:
  QWidget* make_seats_panel();
  QWidget* make_side_panel();
  QLayout* make_buttons();
  std::string name_for(Seat seat, const PlayerSpec& player) const;
  SeatSet own_seats() const;
  bool is_ready() const;
  QString waiting_words() const;
  void show_state();

  const Game& game_;
  Place place_;
  Lobby lobby_;
  PublicKey own_key_{};
  bool real_time_ = false;
  std::vector<SeatRow*> rows_;
  ChatBox* chat_ = new ChatBox;
  QLabel* secrecy_ = named(wrapped_label(), "secrecy");
  QLabel* spectators_;
  QLabel* state_;
  QPushButton* bots_;
  QPushButton* go_;  // Start for the host, Ready for a guest.
};

}  // namespace ludo
