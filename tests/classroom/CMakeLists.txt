# A folder that bears a game's name holds the tests that play that game.
ludostep_games_in(games)
ludostep_tests(classroom FOLDERS . ${games} USES classroom program_support)
add_dependencies(classroom_tests ludostep)
if(TARGET viewer)
  add_dependencies(classroom_tests ludostep-viewer)
endif()
