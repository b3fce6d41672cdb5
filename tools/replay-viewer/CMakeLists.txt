find_package(Qt6 REQUIRED COMPONENTS Svg)
ludostep_library(viewer HEADERS qt FOLDERS app model player panels library export EXCEPT app/main.cpp
                 USES ui common_formats Qt6::Svg)
ludostep_program(ludostep-viewer HEADERS qt SOURCES app/main.cpp USES viewer)
