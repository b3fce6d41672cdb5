# The registry. A game's line brings in its rules, maps, board and tests from the folders that bear its name.
set(LUDOSTEP_GAMES "")

list(APPEND LUDOSTEP_GAMES sevens)
list(APPEND LUDOSTEP_GAMES galax)
list(APPEND LUDOSTEP_GAMES cassebloc)
list(APPEND LUDOSTEP_GAMES regatta)
list(APPEND LUDOSTEP_GAMES zelfa)

set(LUDOSTEP_ONLY "" CACHE STRING "Build only these games (a list), to save time while working on one")
if(LUDOSTEP_ONLY)
  set(LUDOSTEP_GAMES ${LUDOSTEP_ONLY})
endif()

# Sets `result` to the games that have a folder under `parent`.
function(ludostep_games_in result parent)
  set(games "")
  foreach(game IN LISTS LUDOSTEP_GAMES)
    file(GLOB sources CONFIGURE_DEPENDS ${parent}/${game}/*.cpp)
    if(sources)
      list(APPEND games ${game})
    endif()
  endforeach()
  set(${result} ${games} PARENT_SCOPE)
endfunction()

# Writes `output` from `template`, where @DECLARATIONS@ and @ENTRIES@ are the two patterns repeated for each game.
function(ludostep_registry template output declaration entry)
  set(DECLARATIONS "")
  set(ENTRIES "")
  foreach(GAME IN LISTS ARGN)
    string(CONFIGURE "${declaration}\n" line @ONLY)
    string(APPEND DECLARATIONS "${line}")
    string(CONFIGURE "${entry}\n" line @ONLY)
    string(APPEND ENTRIES "${line}")
  endforeach()
  configure_file(${template} ${output} @ONLY)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)
endfunction()
