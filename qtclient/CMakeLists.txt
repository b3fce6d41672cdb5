add_subdirectory(boards)
add_subdirectory(shared)

find_package(Qt6 REQUIRED COMPONENTS Sql)
pkg_check_modules(pulse REQUIRED libpulse-simple)
ludostep_library(client HEADERS qt FOLDERS window model parts home setup lobby table profiles history assignments
                 USES qt_shared boards net arena classroom Qt6::Sql ${pulse_LINK_LIBRARIES})
ludostep_program(ludostep-client HEADERS qt SOURCES main.cpp USES client)
