ludostep_headers(common)
ludostep_library(core_base)

set(game_targets "")
foreach(game IN LISTS LUDOSTEP_GAMES)
  file(GLOB maps CONFIGURE_DEPENDS games/${game}/maps/*)
  ludostep_embed(MAPS_${game} ${maps})
  ludostep_library(rules_${game} FOLDERS games/${game} USES core_base)
  list(APPEND game_targets rules_${game})
  string(APPEND SHIPPED_MAPS "{\"${game}\", {${MAPS_${game}}}},\n")
endforeach()

set(registry ${PROJECT_BINARY_DIR}/generated/game_registry.cpp)
ludostep_registry(registry.cpp.in ${registry} "namespace @GAME@ { std::vector<Game> versions(); }"
                  "@GAME@::versions()," ${LUDOSTEP_GAMES})
ludostep_library(core FOLDERS log SOURCES ${registry} USES ${game_targets} core_base)
