# A folder that bears a game's name holds the tests that play that game.
ludostep_games_in(games ${CMAKE_CURRENT_SOURCE_DIR})
ludostep_tests(arena FOLDERS . ${games} USES classroom program_support)
add_dependencies(arena_tests ludostep)
