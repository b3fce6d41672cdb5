find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME architecture COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/architecture_test.py)
