# A target is a folder: its sources are the files in it, so adding a file edits no list.

set(LUDOSTEP_COMMON_HEADERS <algorithm> <any> <array> <functional> <map> <memory> <optional> <span> <string> <variant>
    <vector> <cereal/cereal.hpp> <cereal/types/array.hpp> <cereal/types/optional.hpp> <cereal/types/variant.hpp>
    <cereal/types/vector.hpp> <fmt/format.h>)

# ludostep_headers(NAME HEADERS <header>... USES target...): a precompiled header for other targets to share.
function(ludostep_headers name)
  cmake_parse_arguments(ARG "" "" "HEADERS;USES;FLAGS" ${ARGN})
  set(anchor ${PROJECT_BINARY_DIR}/generated/${name}_headers.cpp)
  file(CONFIGURE OUTPUT ${anchor} CONTENT "")
  add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL ${anchor})
  target_link_libraries(${name}_headers PUBLIC cereal::cereal fmt::fmt ${ARG_USES})
  target_compile_options(${name}_headers PRIVATE ${ARG_FLAGS})
  target_precompile_headers(${name}_headers PRIVATE ${LUDOSTEP_COMMON_HEADERS} ${ARG_HEADERS})
  set_target_properties(${name}_headers PROPERTIES UNITY_BUILD OFF LUDOSTEP_FLAGS "${ARG_FLAGS}" LUDOSTEP_USES "${ARG_USES}")
endfunction()

# Gives `target` the files of FOLDERS (by default the current one), less EXCEPT. It is optimized as its precompiled
# HEADERS are, since newer compilers cannot share such a header between -O2 and a lower level.
function(ludostep_fill target)
  cmake_parse_arguments(ARG "" "HEADERS" "FOLDERS;EXCEPT;SOURCES;USES" ${ARGN})
  if(NOT ARG_FOLDERS AND NOT ARG_SOURCES)
    set(ARG_FOLDERS .)
  endif()
  if(NOT ARG_HEADERS)
    set(ARG_HEADERS common)
  endif()
  foreach(folder IN LISTS ARG_FOLDERS)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    list(APPEND ARG_SOURCES ${files})
  endforeach()
  list(REMOVE_ITEM ARG_SOURCES "" ${ARG_EXCEPT})
  target_sources(${target} PRIVATE ${ARG_SOURCES})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  get_target_property(flags ${ARG_HEADERS}_headers LUDOSTEP_FLAGS)
  get_target_property(libraries ${ARG_HEADERS}_headers LUDOSTEP_USES)
  target_link_libraries(${target} PUBLIC cereal::cereal fmt::fmt ${ARG_USES} ${libraries})
  target_compile_options(${target} PRIVATE ${flags})
  target_precompile_headers(${target} REUSE_FROM ${ARG_HEADERS}_headers)
  get_target_property(type ${target} TYPE)
  if(MOLD AND type STREQUAL "STATIC_LIBRARY" AND NOT flags)
    # A linker keeps the first copy of each template that it meets, so the optimized libraries go ahead of the rest.
    target_link_options(${target} INTERFACE $<TARGET_FILE:${target}>)
  endif()
  if(ARG_HEADERS MATCHES "^qt")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  endif()
endfunction()

function(ludostep_library target)
  add_library(${target} STATIC)
  ludostep_fill(${target} ${ARGN})
endfunction()

function(ludostep_program target)
  add_executable(${target})
  ludostep_fill(${target} ${ARGN})
endfunction()

# Sets `result` to a C++ list of {"file name", "content"} pairs, so that the programs carry these files with them.
function(ludostep_embed result)
  set(pairs "")
  foreach(path IN LISTS ARGN)
    get_filename_component(name ${path} NAME)
    file(READ ${path} content)
    string(APPEND pairs "{\"${name}\", R\"embedded(${content})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  set(${result} "${pairs}" PARENT_SCOPE)
endfunction()

# Sets `result` to the games that have a folder here, or under the folder given.
function(ludostep_games_in result)
  set(games "")
  foreach(game IN LISTS LUDOSTEP_GAMES)
    file(GLOB sources CONFIGURE_DEPENDS ./${ARGN}/${game}/*.cpp)
    if(sources)
      list(APPEND games ${game})
    endif()
  endforeach()
  set(${result} ${games} PARENT_SCOPE)
endfunction()

# Writes generated/NAME.inc, a line `LUDO_GAME(game)` for each game. A source defines that macro and includes the file.
function(ludostep_game_list name)
  list(TRANSFORM ARGN REPLACE "(.+)" "LUDO_GAME(\\1)\n")
  list(JOIN ARGN "" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc CONTENT "${lines}#undef LUDO_GAME\n")
endfunction()
