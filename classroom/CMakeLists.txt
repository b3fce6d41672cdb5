ludostep_library(classroom COLD HEADERS json FOLDERS batch grading tournament USES bots profiles)
