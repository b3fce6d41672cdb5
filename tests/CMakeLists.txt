include(GoogleTest)

# Test code spends its time in the product's code, so it is built for a quick compile.
ludostep_headers(test HEADERS <filesystem> <gmock/gmock.h> <nlohmann/json.hpp> USES GTest::gmock FLAGS -O0)
set(paths ${PROJECT_BINARY_DIR}/generated/test_paths.cpp)
configure_file(support/paths.cpp.in ${paths} @ONLY)
set_source_files_properties(${paths} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ludostep_library(test_support HEADERS test FOLDERS support SOURCES ${paths} USES formats)

if(Qt6_FOUND)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  # Qt would define the checkout's path, which keeps ccache from sharing objects between checkouts.
  set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
  ludostep_headers(qt_test HEADERS ${LUDOSTEP_QT_HEADERS} <QTest> <gmock/gmock.h>
                   USES GTest::gmock Qt6::Widgets Qt6::Test FLAGS -O0)
  ludostep_library(qt_test_support HEADERS qt_test FOLDERS ui/boards/support USES test_support ui)
endif()

# ludostep_tests(NAME FOLDERS ... USES ...): the program NAME_tests.
function(ludostep_tests name)
  cmake_parse_arguments(ARG "QT" "" "" ${ARGN})
  if(ARG_QT)
    ludostep_program(${name}_tests HEADERS qt_test ${ARG_UNPARSED_ARGUMENTS} USES qt_test_support)
  else()
    ludostep_program(${name}_tests HEADERS test ${ARG_UNPARSED_ARGUMENTS} USES test_support GTest::gmock_main)
  endif()
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# ludostep_example_registry(NAME SOURCES ... USES ...): a registry of the example games. As objects, it takes the place
# of the product's in any test that uses it.
function(ludostep_example_registry name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL)
  ludostep_fill(${name} ${ARGN})
  target_include_directories(${name} BEFORE PRIVATE ${PROJECT_BINARY_DIR}/examples)
endfunction()

# Each folder describes itself.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt tools/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
