ludostep_games_in(games protocol)
ludostep_game_list(games_with_protocols ${games})

# A protocol's Java host is carried inside the programs, so that they need only a Java runtime, wherever they are put.
set(hosts "")
foreach(game IN LISTS games)
  file(GLOB java CONFIGURE_DEPENDS protocol/${game}/java/*.java)
  if(java)
    find_package(Java 11 REQUIRED COMPONENTS Development)
    set(host ${CMAKE_CURRENT_BINARY_DIR}/${game}_java_host)
    set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_jar.cmake)
    add_custom_command(OUTPUT ${host}.cpp DEPENDS ${java} ${embed} VERBATIM
                       COMMAND ${Java_JAVAC_EXECUTABLE} --release 11 -Xlint:all,-options -d ${host} ${java}
                       COMMAND ${Java_JAR_EXECUTABLE} --create --file ${host}.jar -C ${host} .
                       COMMAND ${CMAKE_COMMAND} -DGAME=${game} -DJAR=${host}.jar -DOUTPUT=${host}.cpp -P ${embed})
    # A jar holds the time of its making, which would keep a whole unity unit out of ccache.
    set_source_files_properties(${host}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    list(APPEND hosts ${host}.cpp)
  endif()
endforeach()

list(TRANSFORM games PREPEND protocol/)
ludostep_library(bots FOLDERS runner sandbox protocol ${games} SOURCES ${hosts} USES formats replays)
