#include "ui/boards/board.h"

namespace ludo {

#define LUDO_GAME(game)                     \
  namespace game {                          \
  Board* make_board(const Game&, QWidget*); \
  }
#include "generated/games.inc"

Board* make_board(const Game& game, QWidget* parent) {
  static const std::map<std::string, Board* (*)(const Game&, QWidget*)> makers{
#define LUDO_GAME(name) {#name, name::make_board},
#include "generated/games.inc"
  };
  return makers.at(game.name)(game, parent);
}

}  // namespace ludo
