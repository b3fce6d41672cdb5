ludostep_tests(platform USES platform)
