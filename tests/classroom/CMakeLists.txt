# A folder that bears a game's name holds the tests that play that game.
ludostep_games_in(games)
ludostep_tests(classroom FOLDERS . ${games} USES classroom program_support)
add_dependencies(classroom_tests ludostep)
if(TARGET viewer)
  add_dependencies(classroom_tests ludostep-viewer)
endif()

# A sanitized program cannot run under a loader of its own.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME gradescope COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gradescope/autograder_test.py)
  set_tests_properties(gradescope PROPERTIES ENVIRONMENT PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SKIP_RETURN_CODE 77)
endif()
