# The package `ludostep`. A build leaves it in this folder of the build, and setup.py takes it from there.

# The sandbox has the system's Python alone, whichever comes first in this user's PATH.
find_program(Python_EXECUTABLE python3 PATHS /usr/local/bin /usr/bin NO_DEFAULT_PATH)
if(LUDOSTEP_WHEEL)
  set(need REQUIRED)
else()
  set(need QUIET)
endif()
find_package(Python 3.10 ${need} COMPONENTS Interpreter Development.Module)
set(PYBIND11_NOPYTHON ON)
find_package(pybind11 2.10 CONFIG ${need})
if(NOT Python_FOUND OR NOT pybind11_FOUND)
  message(NOTICE "The Python package is left out: it needs pybind11 and the headers of Python 3.10 or later.")
  return()
endif()

ludostep_games_in(games lines)
ludostep_game_list(games_with_dialects ${games})
list(TRANSFORM games PREPEND lines/)

# It takes the one file that it needs of `bots`, which cannot be built without Java.
ludostep_library(scripted_match FOLDERS . SOURCES ../bots/protocol/result_json.cpp
                 USES game_formats replays nlohmann_json::nlohmann_json)
ludostep_library(python_lines HEADERS json FOLDERS lines ${games} USES scripted_match)

Python_add_library(python_package MODULE WITH_SOABI)
ludostep_fill(python_package FOLDERS binding USES python_lines pybind11::pybind11_headers)
target_compile_definitions(python_package PRIVATE LUDOSTEP_VERSION="${PROJECT_VERSION}")
target_link_options(python_package PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
# An archive that carries the package to another system can put the libraries that it needs beside it.
set_target_properties(python_package PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ludostep
                      INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON
                      PYTHON_MINOR_VERSION ${Python_VERSION_MINOR})
foreach(file IN ITEMS __init__.py _core.pyi py.typed)
  configure_file(ludostep/${file} ludostep/${file} COPYONLY)
endforeach()
# Under root, the sandbox runs programs as another user.
add_custom_command(TARGET python_package POST_BUILD COMMAND chmod -R a+rX ludostep VERBATIM)
