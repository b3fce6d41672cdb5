ludostep_library(profiles OPTIMIZE -Og HEADERS json USES replays)
