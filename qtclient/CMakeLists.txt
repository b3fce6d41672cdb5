add_subdirectory(boards)
