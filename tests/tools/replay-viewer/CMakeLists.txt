if(TARGET viewer)
  find_package(Qt6 REQUIRED COMPONENTS Svg)
  # The pages' benchmark drives Chromium with this too.
  ludostep_library(browser HEADERS qt FOLDERS browser USES platform)
  ludostep_tests(viewer QT FOLDERS . page USES viewer sample_match simulator browser Qt6::Svg)
  add_dependencies(viewer_tests ludostep-viewer)
endif()
