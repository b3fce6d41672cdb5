ludostep_library(viewer HEADERS qt FOLDERS app model player panels library export EXCEPT app/main.cpp
                 USES ui common_formats)
ludostep_program(ludostep-viewer HEADERS qt SOURCES app/main.cpp USES viewer)
qt_add_resources(viewer web PREFIX /web BASE web FILES web/page.html web/page.css web/player.js)
