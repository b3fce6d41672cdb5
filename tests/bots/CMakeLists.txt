# A folder that bears a game's name holds the tests that play that game.
ludostep_games_in(games)
ludostep_tests(bots FOLDERS . ${games} USES bots program_support)
add_dependencies(bots_tests ludostep)
