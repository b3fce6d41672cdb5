# Each folder is a program of its own, NAME_benchmark, and is built only when asked for.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

function(ludostep_benchmark name)
  ludostep_program(${name}_benchmark ${ARGN} USES benchmark::benchmark_main)
  set_target_properties(${name}_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
endfunction()

ludostep_games_in(games ${CMAKE_CURRENT_SOURCE_DIR}/games)
foreach(game IN LISTS games)
  ludostep_benchmark(${game} FOLDERS games/${game} USES arena_maps)
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
