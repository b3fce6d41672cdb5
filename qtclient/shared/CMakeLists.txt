# What the client and the viewer have in common.
ludostep_library(qt_shared HEADERS qt USES boards_base replays)

set(guides_folder ${PROJECT_SOURCE_DIR}/docs/games)
file(GLOB guides CONFIGURE_DEPENDS ${guides_folder}/*.md ${guides_folder}/*/*.md)
qt_add_resources(qt_shared guides PREFIX /guides BASE ${guides_folder} FILES ${guides})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(translations ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(qt_shared translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
qt_add_resources(qt_shared catalogues PREFIX /catalogues BASE ${CMAKE_CURRENT_SOURCE_DIR}/translations FILES ${catalogues})
