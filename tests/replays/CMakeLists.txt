ludostep_tests(replays USES replays)
