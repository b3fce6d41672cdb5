ludostep_library(classroom HEADERS json FOLDERS batch grading tournament USES bots profiles)
