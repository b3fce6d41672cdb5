# The viewer's tests and benchmark make their replays with this too.
ludostep_library(sample_match FOLDERS sample USES replays arena_maps)

ludostep_tests(timeline FOLDERS . USES sample_match)
add_dependencies(timeline_tests ludostep)
