find_package(Qt6 REQUIRED COMPONENTS Charts Svg)

ludostep_library(viewer HEADERS qt FOLDERS . panels library EXCEPT main.cpp USES qt_shared boards replays Qt6::Charts Qt6::Svg)
ludostep_program(ludostep-viewer HEADERS qt SOURCES main.cpp USES viewer)
