if(TARGET ludostep-client)
  ludostep_benchmark(client HEADERS qt FOLDERS . USES net formats)
  add_dependencies(client_benchmark ludostep-client)
endif()
