pkg_check_modules(toml REQUIRED tomlplusplus)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
find_library(LIBCSV csv REQUIRED)
find_library(LIBUTF8PROC utf8proc REQUIRED)

# toml++ is slow to compile, so one file wraps it.
set_source_files_properties(common/toml_file.cpp PROPERTIES COMPILE_OPTIONS "${toml_CFLAGS}" SKIP_UNITY_BUILD_INCLUSION ON)
ludostep_library(common_formats HEADERS json FOLDERS common USES platform)
target_link_libraries(common_formats PRIVATE ${toml_LINK_LIBRARIES} PkgConfig::archive ${LIBCSV} ${LIBUTF8PROC})
target_compile_definitions(common_formats PRIVATE $<$<PLATFORM_ID:Windows>:UTF8PROC_STATIC>)

ludostep_games_in(games)
ludostep_game_list(games_with_formats ${games})
ludostep_library(formats HEADERS json FOLDERS maps ${games} USES core common_formats)
