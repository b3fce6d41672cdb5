# Each folder is a program of its own, NAME_benchmark. The target `benchmarks` builds them all.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

add_custom_target(benchmarks DEPENDS ludostep)

# It has a registry of its own, which adds marathons to the games of the product's.
set(registry ${PROJECT_SOURCE_DIR}/core/rules/registry.cpp)
set_source_files_properties(${registry} PROPERTIES COMPILE_DEFINITIONS game_versions=shipped_game_versions
                            SKIP_UNITY_BUILD_INCLUSION ON)
add_library(benchmark_support OBJECT)
ludostep_fill(benchmark_support FOLDERS support SOURCES ${registry} USES bots benchmark::benchmark)

function(ludostep_benchmark name)
  ludostep_program(${name}_benchmark ${ARGN} USES benchmark::benchmark_main)
  set_target_properties(${name}_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
  add_dependencies(benchmarks ${name}_benchmark)
endfunction()

ludostep_games_in(games games)
foreach(game IN LISTS games)
  ludostep_benchmark(${game} FOLDERS games/${game} USES benchmark_support)
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
