ludostep_games_in(games)
ludostep_game_list(games_with_formats ${games})
# These two are all that the Python package needs, which spares it the libraries below.
ludostep_library(shallow_json HEADERS json SOURCES common/shallow_json.cpp USES core_base)
ludostep_library(game_formats HEADERS json FOLDERS maps ${games} USES core platform shallow_json)
if(LUDOSTEP_WHEEL)
  return()
endif()

pkg_check_modules(toml REQUIRED tomlplusplus)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
find_library(LIBCSV csv REQUIRED)
find_library(LIBUTF8PROC utf8proc REQUIRED)

# toml++ is slow to compile, so one file wraps it.
set_source_files_properties(common/toml_file.cpp PROPERTIES COMPILE_OPTIONS "${toml_CFLAGS}" SKIP_UNITY_BUILD_INCLUSION ON)
ludostep_library(common_formats HEADERS json FOLDERS common EXCEPT common/shallow_json.cpp USES platform shallow_json)
target_link_libraries(common_formats PRIVATE ${toml_LINK_LIBRARIES} PkgConfig::archive ${LIBCSV} ${LIBUTF8PROC})
target_compile_definitions(common_formats PRIVATE $<$<PLATFORM_ID:Windows>:UTF8PROC_STATIC>)

add_library(formats INTERFACE)
target_link_libraries(formats INTERFACE game_formats common_formats)
