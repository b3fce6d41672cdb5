# Each stated limit, at it and just past it. A folder that bears a game's name holds the tests that play that game.
ludostep_games_in(games)
ludostep_tests(limits FOLDERS . ${games} USES classroom simulator)
