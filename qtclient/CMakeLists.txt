add_subdirectory(boards)
add_subdirectory(shared)

ludostep_library(client HEADERS qt FOLDERS window model parts home setup lobby table
                 USES qt_shared boards net arena)
ludostep_program(ludostep-client HEADERS qt SOURCES main.cpp USES client)
