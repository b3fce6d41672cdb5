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

ludostep_library(arena HEADERS json USES arena_maps replays Threads::Threads)
