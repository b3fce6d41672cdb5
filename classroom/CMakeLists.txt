file(GLOB scripts gradescope/*.py gradescope/*.sh gradescope/run_autograder)
ludostep_embed(files ${scripts} ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/packaging/copyright)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/autograder_files.inc CONTENT "@files@" @ONLY)
ludostep_library(classroom HEADERS json FOLDERS batch gradescope grading tournament USES bots profiles)
