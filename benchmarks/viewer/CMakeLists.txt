if(TARGET viewer)
  # The benchmark has a registry of its own, which adds marathons to the games of this one.
  set(registry ${PROJECT_BINARY_DIR}/generated/game_registry.cpp)
  set_source_files_properties(${registry} PROPERTIES COMPILE_DEFINITIONS game_versions=shipped_game_versions
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)
  ludostep_benchmark(viewer HEADERS qt FOLDERS . SOURCES ${registry} USES viewer sample_match)
endif()
