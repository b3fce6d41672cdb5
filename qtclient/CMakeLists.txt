add_subdirectory(boards)
add_subdirectory(shared)
