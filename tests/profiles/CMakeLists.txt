ludostep_tests(profiles USES replays)
