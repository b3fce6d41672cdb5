#include "ui/boards/board.h"

namespace ludo {

#define LUDO_GAME(game)               \
  namespace game {                    \
  Board* make_board(QWidget* parent); \
  }
#include "generated/games.inc"

Board* make_board(const std::string& game, QWidget* parent) {
  static const std::map<std::string, Board* (*)(QWidget*)> makers{
#define LUDO_GAME(name) {#name, name::make_board},
#include "generated/games.inc"
  };
  return makers.at(game)(parent);
}

}  // namespace ludo
