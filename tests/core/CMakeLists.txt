ludostep_tests(core FOLDERS base math serialize rules log)
foreach(game IN LISTS LUDOSTEP_GAMES)
  ludostep_tests(${game} FOLDERS games/${game})
endforeach()
