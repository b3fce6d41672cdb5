pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
find_library(LIBCSV csv REQUIRED)

ludostep_library(files FOLDERS files USES core_base)
ludostep_library(replays USES core files PkgConfig::sodium nlohmann_json::nlohmann_json)
target_link_libraries(replays PRIVATE ${LIBCSV})
