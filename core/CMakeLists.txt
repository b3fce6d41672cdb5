ludostep_library(core_base FOLDERS base math serialize rules search EXCEPT rules/registry.cpp)

foreach(game IN LISTS LUDOSTEP_GAMES LUDOSTEP_EXAMPLE_GAMES)
  ludostep_library(rules_${game} FOLDERS games/${game} USES core_base)
  set_target_properties(rules_${game} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()

# Writes the two lists that rules/registry.cpp includes, in `folder` of the build.
function(ludostep_registry_lists folder)
  set(maps "")
  foreach(game IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS games/${game}/maps/*)
    ludostep_embed(pairs ${files})
    string(APPEND maps "{\"${game}\", {${pairs}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${folder}/shipped_maps.inc CONTENT "@maps@" @ONLY)
  ludostep_game_list(../${folder}/games ${ARGN})
endfunction()

ludostep_registry_lists(generated ${LUDOSTEP_GAMES})
ludostep_registry_lists(examples/generated ${LUDOSTEP_EXAMPLE_GAMES})

# The benchmarks, and the tests of the example games, link a registry of their own in place of this one.
set_source_files_properties(rules/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
list(TRANSFORM LUDOSTEP_GAMES PREPEND rules_ OUTPUT_VARIABLE rules)
ludostep_library(core FOLDERS log SOURCES rules/registry.cpp USES ${rules} core_base)
