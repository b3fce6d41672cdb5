ludostep_library(profiles HEADERS json USES replays)
