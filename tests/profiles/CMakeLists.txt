ludostep_tests(profiles USES profiles)
