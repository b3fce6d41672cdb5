find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME translations COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/translations_test.py)
set_tests_properties(translations PROPERTIES ENVIRONMENT
                     "PYTHONPATH=${PROJECT_SOURCE_DIR}/ui/translations;LUPDATE=$<TARGET_FILE:Qt6::lupdate>")

ludostep_tests(language QT)
