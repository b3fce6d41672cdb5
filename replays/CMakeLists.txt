pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
ludostep_library(replays FOLDERS format face_down analysis sidecars USES core platform PkgConfig::sodium)
