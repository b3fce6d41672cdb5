ludostep_library(profiles COLD HEADERS json USES replays)
