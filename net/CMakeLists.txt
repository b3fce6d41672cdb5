pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)

set(build_info ${PROJECT_BINARY_DIR}/generated/build_info.cpp)
configure_file(node/build_info.cpp.in ${build_info} @ONLY)
ludostep_library(net HEADERS json FOLDERS transport lobby consensus face_down node SOURCES ${build_info} USES bots profiles PkgConfig::enet)
target_compile_options(net PRIVATE $<$<CONFIG:Release>:-O1>)
