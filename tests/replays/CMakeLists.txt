# The viewer's tests and benchmark make their replays with this too.
ludostep_library(sample_match FOLDERS analysis/sample USES replays formats)

ludostep_tests(replays FOLDERS format analysis USES sample_match simulator)
add_dependencies(replays_tests ludostep)
