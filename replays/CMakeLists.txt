pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)

ludostep_library(files FOLDERS files USES core_base)
ludostep_library(replays USES core files PkgConfig::sodium nlohmann_json::nlohmann_json)
