#pragma once

#include "tests/qtclient/client_rig.h"
#include "ui/boards/sevens/sevens_board.h"

namespace ludo::sevens {

inline SevensBoard& board_of(ClientRig& client) {
  return dynamic_cast<SevensBoard&>(client.board());
}

/// Clicks the lowest card that fits, or else Pass.
inline void click_a_move(ClientRig& client) {
  SevensBoard& board = board_of(client);
  const Order order = Sevens::timeout_order(board.view());
  if (order.code == Order::kPass) {
    client.click("pass");
    if (client.look_for("confirm") != nullptr) client.click("confirm");
  } else {
    QTest::mouseClick(&board, Qt::LeftButton, {}, (board.place_of(order.code).topLeft() + QPointF(6, 25)).toPoint());
  }
}

/// Whoever is to play clicks a move, until every window shows the result.
inline void click_to_the_end(const std::vector<ClientRig*>& clients) {
  wait_until(
      [&] {
        bool over = true;
        for (ClientRig* const client : clients) {
          if (client->is_to_play()) click_a_move(*client);
          over = over && client->is_at_the_end();
        }
        return over;
      },
      "the end of the game");
}

}  // namespace ludo::sevens
