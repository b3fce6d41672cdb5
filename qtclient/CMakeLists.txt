find_package(Qt6 REQUIRED COMPONENTS Sql)
ludostep_library(client HEADERS qt FOLDERS app model home lobby match lessons profiles history assignments
                 EXCEPT app/main.cpp USES ui net classroom Qt6::Sql)
ludostep_program(ludostep-client HEADERS qt SOURCES app/main.cpp USES client)

file(GLOB lessons CONFIGURE_DEPENDS lessons/*/*)
qt_add_resources(client lessons PREFIX /lessons BASE lessons FILES ${lessons})
