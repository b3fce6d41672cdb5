ludostep_library(program_support HEADERS test FOLDERS support USES test_support replays nlohmann_json::nlohmann_json)
ludostep_tests(cli USES program_support)
add_dependencies(cli_tests ludostep)
