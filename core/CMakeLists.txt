ludostep_library(core_base FOLDERS base math serialize rules EXCEPT rules/registry.cpp)

set(maps "")
foreach(game IN LISTS LUDOSTEP_GAMES)
  ludostep_library(rules_${game} FOLDERS games/${game} USES core_base)
  file(GLOB files CONFIGURE_DEPENDS games/${game}/maps/*)
  ludostep_embed(pairs ${files})
  string(APPEND maps "{\"${game}\", {${pairs}}},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shipped_maps.inc CONTENT "@maps@" @ONLY)
ludostep_game_list(games ${LUDOSTEP_GAMES})

# The benchmarks link a registry of their own in place of this one.
set_source_files_properties(rules/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
list(TRANSFORM LUDOSTEP_GAMES PREPEND rules_ OUTPUT_VARIABLE rules)
ludostep_library(core FOLDERS log SOURCES rules/registry.cpp USES ${rules} core_base)
