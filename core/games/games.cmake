# The games that are shipped. A name here brings in the folders that bear it: rules, maps, board and tests.
set(LUDOSTEP_GAMES sevens galax cassebloc regatta zelfa)

# Every other folder here is an example, which is built and tested but is not in the programs.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*/*.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE LUDOSTEP_EXAMPLE_GAMES)
list(REMOVE_DUPLICATES LUDOSTEP_EXAMPLE_GAMES)
list(REMOVE_ITEM LUDOSTEP_EXAMPLE_GAMES ${LUDOSTEP_GAMES})

option(LUDOSTEP_EXAMPLES "Add the example games to the programs" OFF)
set(LUDOSTEP_ONLY "" CACHE STRING "Build these games (a list) in place of the shipped ones")
# Frozen replays, pins and samples are checked only against the shipped list.
set(LUDOSTEP_AS_SHIPPED ON)
if(LUDOSTEP_ONLY OR LUDOSTEP_EXAMPLES)
  list(APPEND LUDOSTEP_GAMES ${LUDOSTEP_EXAMPLE_GAMES})
  if(LUDOSTEP_ONLY)
    set(LUDOSTEP_GAMES ${LUDOSTEP_ONLY})
  endif()
  set(LUDOSTEP_EXAMPLE_GAMES "")
  set(LUDOSTEP_AS_SHIPPED OFF)
endif()
