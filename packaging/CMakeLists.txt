# What is installed, as components that each become a package: `cli` and `python`, which need no Qt, and `desktop`.
include(GNUInstallDirs)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(data ${CMAKE_INSTALL_DATADIR})

# The programs with their man pages and completion, and no tests.
add_custom_target(programs ALL)

function(ludostep_install_program program component)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/help/${program})
  set(writer ${CMAKE_CURRENT_SOURCE_DIR}/write_help_files.py)
  add_custom_command(OUTPUT ${folder}/${program} DEPENDS ${program} ludostep ${writer} completion.bash.in VERBATIM
                     COMMENT "Writing the man pages and completion of ${program}"
                     COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
                     COMMAND Python3::Interpreter ${writer} $<TARGET_FILE:${program}> $<TARGET_FILE:ludostep>
                             ${PROJECT_VERSION} ${folder})
  target_sources(programs PRIVATE ${folder}/${program})
  install(TARGETS ${program} COMPONENT ${component})
  install(DIRECTORY ${folder}/man1 TYPE MAN COMPONENT ${component})
  install(FILES ${folder}/${program} DESTINATION ${data}/bash-completion/completions COMPONENT ${component})
endfunction()

# What Debian asks of every package.
function(ludostep_install_notices package component)
  set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz)
  install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE \"${PROJECT_SOURCE_DIR}/CHANGELOG.md\"
                                OUTPUT_FILE \"${changelog}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
  install(FILES copyright ${changelog} DESTINATION ${data}/doc/${package} COMPONENT ${component})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
ludostep_install_program(ludostep cli)
ludostep_install_notices(ludostep cli)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/ludostep OPTIONAL)
install(DIRECTORY ../docs DESTINATION ${data}/doc/ludostep)
install(DIRECTORY ../replays/samples DESTINATION ${data}/ludostep FILES_MATCHING PATTERN *.replay)
install(DIRECTORY ../examples systemd DESTINATION ${data}/ludostep USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
foreach(game IN LISTS LUDOSTEP_GAMES)
  # The programs carry both. These copies are for people to start a map from, and for the Java example to build with.
  install(DIRECTORY ../core/games/${game}/maps/ DESTINATION ${data}/ludostep/maps/${game} OPTIONAL)
  install(DIRECTORY ../bots/protocol/${game}/java DESTINATION ${data}/ludostep/bots/protocol/${game} OPTIONAL)
endforeach()

set(CPACK_COMPONENTS_ALL cli)
foreach(program IN ITEMS ludostep-client ludostep-viewer)
  if(TARGET ${program})
    ludostep_install_program(${program} desktop)
    install(FILES desktop/${program}.desktop DESTINATION ${data}/applications COMPONENT desktop)
    set(CPACK_COMPONENTS_ALL cli desktop)
  endif()
endforeach()
if(desktop IN_LIST CPACK_COMPONENTS_ALL)
  ludostep_install_notices(ludostep-desktop desktop)
  install(FILES desktop/ludostep.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT desktop)
  install(FILES desktop/ludostep.xml DESTINATION ${data}/mime/packages COMPONENT desktop)
endif()

if(TARGET python_package)
  # In a folder of its own, where bots/runner/python_package.cpp looks for it. Debian's Python follows the link.
  set(home lib/ludostep/python/ludostep)
  add_dependencies(programs python_package)
  install(TARGETS python_package DESTINATION ${home} COMPONENT python)
  install(DIRECTORY ../python/ludostep/ DESTINATION ${home} COMPONENT python PATTERN __pycache__ EXCLUDE)
  file(CREATE_LINK ../../ludostep/python/ludostep ${CMAKE_CURRENT_BINARY_DIR}/ludostep SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ludostep DESTINATION lib/python3/dist-packages COMPONENT python)
  ludostep_install_notices(python3-ludostep python)
  list(APPEND CPACK_COMPONENTS_ALL python)
endif()

include(debs.cmake)
