ludostep_library(classroom OPTIMIZE -Og HEADERS json FOLDERS batch grading tournament USES bots profiles)
