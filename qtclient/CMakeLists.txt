add_subdirectory(boards)
add_subdirectory(shared)

find_package(Qt6 REQUIRED COMPONENTS Sql)
ludostep_library(client HEADERS qt FOLDERS window model parts home setup lobby table profiles history assignments
                 USES qt_shared boards net arena classroom Qt6::Sql)
ludostep_program(ludostep-client HEADERS qt SOURCES main.cpp USES client)
