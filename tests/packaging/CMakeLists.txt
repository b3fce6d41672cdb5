find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME packaging.set_up COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/set_up_test.py)
