# The games that are shipped. A name here brings in the folders that bear it: rules, maps, board and tests.
set(LUDOSTEP_GAMES sevens galax cassebloc regatta zelfa)

set(LUDOSTEP_ONLY "" CACHE STRING "Build these games (a list) in place of the shipped ones")
if(LUDOSTEP_ONLY)
  set(LUDOSTEP_GAMES ${LUDOSTEP_ONLY})
endif()
