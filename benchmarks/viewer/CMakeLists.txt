if(TARGET viewer)
  ludostep_benchmark(viewer HEADERS qt FOLDERS . USES benchmark_support viewer sample_match)
endif()
