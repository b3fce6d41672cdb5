if(NOT LUDOSTEP_AS_SHIPPED)
  return()
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME frozen.checksums COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/checksums_test.py)
add_test(NAME frozen.folders COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/folders_test.py)
set_tests_properties(frozen.folders PROPERTIES ENVIRONMENT PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

ludostep_library(corpus HEADERS json FOLDERS corpus USES formats profiles)
ludostep_tests(frozen USES corpus simulator)

if(Qt6_FOUND)
  ludostep_tests(frozen_client QT FOLDERS client USES corpus client)
  ludostep_program(make_corpus HEADERS qt FOLDERS maker USES corpus simulator client)
  set_target_properties(make_corpus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
