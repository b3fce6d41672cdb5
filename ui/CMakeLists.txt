find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(LUDOSTEP_QT_HEADERS <filesystem> <QAbstractItemModel> <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel>
    <QLineEdit> <QPainter> <QPainterPath> <QPushButton> <QTimer> <QWidget> CACHE INTERNAL "")
ludostep_headers(qt HEADERS ${LUDOSTEP_QT_HEADERS} USES Qt6::Widgets FLAGS -Og)

# A web page holds thousands of pictures, so the recorder is optimized, unlike the rest of the Qt code.
ludostep_library(vector FOLDERS vector USES Qt6::Gui)
set_target_properties(vector PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)  # Its speed is felt, and those of Qt are for -Og.
ludostep_library(widgets HEADERS qt FOLDERS widgets boards EXCEPT boards/registry.cpp USES core vector)
foreach(game IN LISTS LUDOSTEP_GAMES LUDOSTEP_EXAMPLE_GAMES)
  ludostep_library(board_${game} HEADERS qt FOLDERS boards/${game} USES widgets rules_${game})
  set_target_properties(board_${game} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
# The tests of the example games link a registry of their own in place of this one.
set_source_files_properties(boards/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
list(TRANSFORM LUDOSTEP_GAMES PREPEND board_ OUTPUT_VARIABLE boards)
ludostep_library(ui HEADERS qt FOLDERS app SOURCES boards/registry.cpp USES ${boards} profiles sound)

set(guides_folder ${PROJECT_SOURCE_DIR}/docs/games)
file(GLOB guides CONFIGURE_DEPENDS ${guides_folder}/*.md ${guides_folder}/*/*.md)
qt_add_resources(ui guides PREFIX /guides BASE ${guides_folder} FILES ${guides})

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(translations ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
