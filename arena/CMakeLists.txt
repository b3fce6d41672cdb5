ludostep_headers(json HEADERS <chrono> <filesystem> <nlohmann/json.hpp> USES nlohmann_json::nlohmann_json)

# Maps and set-ups stand apart from the rest, so that a game's tests need nothing more.
ludostep_games_in(readers ${CMAKE_CURRENT_SOURCE_DIR}/maps)
set(registry ${PROJECT_BINARY_DIR}/generated/map_reader_registry.cpp)
ludostep_registry(maps/readers.cpp.in ${registry}
                  "namespace @GAME@ { Result<std::vector<GameMap>> read_maps(std::string_view text); }"
                  "{\"@GAME@\", @GAME@::read_maps}," ${readers})
set(importers "")
foreach(game IN LISTS readers)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/maps/${game}/course_log.cpp)
    list(APPEND importers ${game})
  endif()
endforeach()
set(importer_registry ${PROJECT_BINARY_DIR}/generated/log_importer_registry.cpp)
ludostep_registry(maps/importers.cpp.in ${importer_registry}
                  "namespace @GAME@ { Result<ImportedMatch> import_log(std::string_view text); }"
                  "@GAME@::import_log," ${importers})
list(TRANSFORM readers PREPEND maps/)
ludostep_library(arena_maps HEADERS json FOLDERS maps ${readers} SOURCES ${registry} ${importer_registry} USES core files)

ludostep_games_in(protocols ${CMAKE_CURRENT_SOURCE_DIR}/protocols)
set(generated ${PROJECT_BINARY_DIR}/generated/protocol_registry.cpp)
ludostep_registry(protocols/registry.cpp.in ${generated} "namespace @GAME@ { const Protocol& protocol(); }"
                  "{\"@GAME@\", &@GAME@::protocol()}," ${protocols})

# A protocol's Java host is carried inside the programs, so that they need only a Java runtime, wherever they are put.
find_package(Java 11 QUIET COMPONENTS Development)
foreach(game IN LISTS protocols)
  file(GLOB java CONFIGURE_DEPENDS protocols/${game}/java/*.java)
  set(classes ${CMAKE_CURRENT_BINARY_DIR}/${game}_java_host)
  set(jar "")
  if(java AND Java_FOUND)
    set(jar ${classes}.jar)
    add_custom_command(OUTPUT ${jar} DEPENDS ${java} VERBATIM
                       COMMAND ${Java_JAVAC_EXECUTABLE} --release 11 -Xlint:all,-options -d ${classes} ${java}
                       COMMAND ${Java_JAR_EXECUTABLE} --create --file ${jar} -C ${classes} .)
  elseif(java)
    message(STATUS "No JDK was found: jar: players will not be available")
  endif()
  set(embed ${CMAKE_CURRENT_SOURCE_DIR}/protocols/embed_jar.cmake)
  add_custom_command(OUTPUT ${classes}.cpp DEPENDS ${jar} ${embed} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DGAME=${game} -DJAR=${jar} -DOUTPUT=${classes}.cpp -P ${embed})
  list(APPEND generated ${classes}.cpp)
  # A jar holds the time of its making, which would keep a whole unity unit out of ccache.
  set_source_files_properties(${classes}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
list(TRANSFORM protocols PREPEND protocols/)

ludostep_library(arena HEADERS json FOLDERS . programs protocols ${protocols} SOURCES ${generated}
                 USES arena_maps replays Threads::Threads)

# Grading and tournaments. toml++ is slow to compile, so one file wraps it.
pkg_check_modules(toml REQUIRED tomlplusplus)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
ludostep_library(classroom HEADERS json FOLDERS forms batch grading tournament USES arena)
target_link_libraries(classroom PRIVATE ${toml_LINK_LIBRARIES} PkgConfig::archive)
set_source_files_properties(forms/toml_file.cpp PROPERTIES COMPILE_OPTIONS "${toml_CFLAGS}" SKIP_UNITY_BUILD_INCLUSION ON)
