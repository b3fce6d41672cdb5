set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)  # One unit for each target, so that it instantiates each template once.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
  # A unit has more sections than a plain object file can hold. Each program is one file, with the stack of Linux.
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static -Wl,--stack,8388608)
else()
  # Qt wants -fPIC, and a precompiled header can be shared only between targets with the same flags.
  add_compile_options(-fPIC -fvisibility=hidden)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these inside correct uses of std::string, std::optional and std::vector.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds)
  # Most units then finish before g++ first collects its garbage, at 800 MB.
  add_compile_options(--param=ggc-min-heapsize=400000)
else()
  # clang reports a deprecated call inside libstdc++ 12's own stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
  # clang's precompiled headers name the checkout that made them, so ccache could not pass them on to another.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(CMAKE_UNITY_BUILD)
  # Unity files include the sources by their full paths, which __FILE__ would carry into the objects.
  add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
  add_link_options(-fuse-ld=mold)
endif()
