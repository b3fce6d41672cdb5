# What Windows needs inside the programs, and the folder that the zip and the installer both hold.
enable_language(RC)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/ludostep.ico)
set(pictures "")
foreach(side 16 32 48 256)
  list(APPEND pictures ${CMAKE_CURRENT_BINARY_DIR}/${side}.png)
  execute_process(COMMAND rsvg-convert --width ${side} ${PROJECT_SOURCE_DIR}/packaging/desktop/ludostep.svg
                  OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${side}.png COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output ${icon} ${pictures} COMMAND_ERROR_IS_FATAL ANY)
configure_file(program.rc.in program.rc @ONLY)
add_library(program_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
set_target_properties(program_resources PROPERTIES COMPILE_OPTIONS "")

target_link_libraries(ludostep PRIVATE program_resources)
install(TARGETS ludostep DESTINATION .)

if(Qt6_FOUND)
  # The boards are laid out for these fonts, and Qt's own dialogs need their words in each of our languages.
  add_library(desktop_resources OBJECT)
  target_link_libraries(desktop_resources PRIVATE Qt6::Core)
  set(fonts /usr/share/fonts/truetype/dejavu)
  qt_add_resources(desktop_resources fonts PREFIX /fonts BASE ${fonts}
                   FILES ${fonts}/DejaVuSans.ttf ${fonts}/DejaVuSans-Bold.ttf ${fonts}/DejaVuSansMono.ttf)
  file(GLOB catalogues ${PROJECT_SOURCE_DIR}/ui/translations/*.ts)
  list(TRANSFORM catalogues REPLACE ".*/ludostep_(.+).ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
  qt_add_resources(desktop_resources qt_translations PREFIX /qt-translations BASE /usr/share/qt6/translations
                   FILES ${catalogues})
  foreach(program ludostep-client ludostep-viewer)
    target_link_libraries(${program} PRIVATE program_resources desktop_resources)
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    install(TARGETS ${program} DESTINATION .)
  endforeach()
endif()

set(top ${PROJECT_SOURCE_DIR})
install(FILES ${top}/README.md ${top}/CHANGELOG.md DESTINATION .)
install(DIRECTORY ${top}/docs ${top}/examples DESTINATION . PATTERN __pycache__ EXCLUDE PATTERN retake EXCLUDE)
install(DIRECTORY ${top}/replays/samples DESTINATION . FILES_MATCHING PATTERN *.replay)
foreach(game IN LISTS LUDOSTEP_GAMES)
  install(DIRECTORY ${top}/core/games/${game}/maps/ DESTINATION maps/${game} OPTIONAL)
  install(DIRECTORY ${top}/bots/protocol/${game}/java DESTINATION bots/protocol/${game} OPTIONAL)
endforeach()
foreach(part core databind annotations)
  file(REAL_PATH /usr/share/java/jackson-${part}.jar jar)
  install(FILES ${jar} DESTINATION java RENAME jackson-${part}.jar)
endforeach()

install(FILES ${top}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${CMAKE_FIND_ROOT_PATH}/licences DESTINATION .)
install(FILES licences.txt DESTINATION licences RENAME README.txt)
install(FILES sources.txt /usr/share/common-licenses/Apache-2.0 DESTINATION licences)
foreach(package fonts-dejavu-core libjackson2-core-java libjackson2-databind-java libjackson2-annotations-java
                mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/${package})
endforeach()
