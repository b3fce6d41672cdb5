ludostep_library(simulator FOLDERS simulator USES net formats)
ludostep_tests(net USES simulator)

ludostep_program(net_storm FOLDERS storm USES simulator)
set_target_properties(net_storm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME net.Storm.FilesAgreeThroughAnyFaultsAndTheMatchEndsAfterThem COMMAND net_storm)
add_test(NAME net.Storm.TwoLeadersDoNotOutbidEachOtherForEver COMMAND net_storm 1 11355)
add_test(NAME net.Storm.TwoMachinesDoNotKeepOpeningTerms COMMAND net_storm 1 18839)
add_test(NAME net.Storm.AVoterThatCannotFollowDoesNotHoldUpTheOtherForEver COMMAND net_storm 1 50399)
