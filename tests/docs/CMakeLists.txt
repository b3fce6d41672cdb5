find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME docs COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py)
set_tests_properties(docs PROPERTIES ENVIRONMENT PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME adding_a_game COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/adding_a_game_test.py)
