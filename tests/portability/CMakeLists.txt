if(LUDOSTEP_AS_SHIPPED)
  ludostep_tests(samples SOURCES samples_test.cpp USES replays)
endif()

# This build's copy of the program that compare-builds makes with every other compiler.
ludostep_program(replay_entries SOURCES replay_entries.cpp USES replays)
set_target_properties(replay_entries PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
