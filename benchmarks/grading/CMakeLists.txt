if(sevens IN_LIST LUDOSTEP_GAMES)
  ludostep_benchmark(grading HEADERS json USES classroom)
endif()
