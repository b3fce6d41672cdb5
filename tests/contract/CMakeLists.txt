if(NOT LUDOSTEP_AS_SHIPPED)
  return()
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME contract.facts COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/facts_test.py)
set(topics flags commands table classroom ${LUDOSTEP_GAMES})
if(Qt6_FOUND)
  list(APPEND topics desktop)
endif()
foreach(topic IN LISTS topics)
  add_test(NAME contract.${topic} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/contract.py
                                          --programs ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${topic})
endforeach()
