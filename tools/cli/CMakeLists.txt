find_package(CLI11 REQUIRED)

# CLI11 is slow to compile, so one file wraps it.
set_source_files_properties(command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
ludostep_embed(script ${CMAKE_CURRENT_SOURCE_DIR}/debug_step.py)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/debug_step.inc CONTENT "@script@" @ONLY)
ludostep_program(ludostep HEADERS json USES classroom net CLI11::CLI11)
