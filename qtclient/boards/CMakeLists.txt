set(LUDOSTEP_QT_HEADERS <filesystem> <QAbstractItemModel> <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel>
    <QLineEdit> <QPainter> <QPainterPath> <QPushButton> <QTimer> <QWidget> CACHE INTERNAL "")
ludostep_headers(qt HEADERS ${LUDOSTEP_QT_HEADERS} USES Qt6::Widgets)
ludostep_library(boards_base HEADERS qt USES core_base)

ludostep_games_in(games ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT games STREQUAL LUDOSTEP_GAMES)
  message(WARNING "Only these games have a board in qtclient/boards/, so the client will not start: ${games}")
endif()
set(board_targets "")
foreach(game IN LISTS games)
  ludostep_library(board_${game} HEADERS qt FOLDERS ${game} USES boards_base rules_${game})
  list(APPEND board_targets board_${game})
endforeach()

set(registry ${PROJECT_BINARY_DIR}/generated/board_registry.cpp)
ludostep_registry(registry.cpp.in ${registry} "namespace @GAME@ { Board* make_board(QWidget* parent); }"
                  "{\"@GAME@\", @GAME@::make_board}," ${games})
ludostep_library(boards HEADERS qt SOURCES ${registry} USES ${board_targets} boards_base core)
