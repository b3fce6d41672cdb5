pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)

set(build_info ${PROJECT_BINARY_DIR}/generated/build_info.cpp)
configure_file(build_info.cpp.in ${build_info} @ONLY)
ludostep_library(net FOLDERS . session link table SOURCES ${build_info} USES replays PkgConfig::enet Threads::Threads)
