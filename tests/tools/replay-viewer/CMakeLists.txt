if(TARGET viewer)
  ludostep_tests(viewer QT FOLDERS . USES viewer sample_match simulator)
  add_dependencies(viewer_tests ludostep-viewer)
endif()
