if(TARGET viewer)
  ludostep_benchmark(page HEADERS qt FOLDERS . USES sample_match browser)
  target_compile_definitions(page_benchmark PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/replays/samples"
                             VIEWER="$<TARGET_FILE:ludostep-viewer>")
  add_dependencies(page_benchmark ludostep-viewer)
endif()
