# Only the sanitize preset builds the fuzzer. Other builds still know its files, so that they are linted.
ludostep_program(fuzzer HEADERS test USES test_support simulator classroom)
if(NOT LUDOSTEP_FUZZ)
  set_target_properties(fuzzer PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# The Python package is not built under the sanitizers, but what reads a program's lines for it is plain C++.
ludostep_games_in(games ../../python/lines)
ludostep_game_list(games_with_dialects ${games})
list(TRANSFORM games PREPEND ../../python/lines/)
ludostep_library(fuzzed_lines HEADERS json FOLDERS ../../python ../../python/lines ${games} USES bots)
target_link_libraries(fuzzer PRIVATE fuzzed_lines PkgConfig::archive)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Coverage depends on addresses, so a seed repeats a run only if they are fixed, which some containers forbid.
set(launcher setarch --addr-no-randomize)
execute_process(COMMAND ${launcher} true RESULT_VARIABLE refused ERROR_QUIET)
if(refused)
  set(launcher "")
endif()

# A short, seeded run, which starts with the target's seeds and the inputs that once failed.
function(ludostep_fuzz target runs)
  add_test(NAME fuzz.${target}
           COMMAND ${launcher} $<TARGET_FILE:fuzzer> --target=${target} -seed=1 -runs=${runs} -reload=0)
endfunction()

ludostep_fuzz(replay_frames 1500)
ludostep_fuzz(session_messages 1400)
ludostep_fuzz(discovery 3000)
ludostep_fuzz(order_words 2000)
ludostep_fuzz(maps 600)
ludostep_fuzz(course_logs 600)
ludostep_fuzz(bot_replies 1500)
ludostep_fuzz(side_files 3000)
ludostep_fuzz(face_down_logs 300)
ludostep_fuzz(reviews 20)
ludostep_fuzz(program_lines 600)
ludostep_fuzz(worksheets 2000)
ludostep_fuzz(hand_ins 1000)
ludostep_fuzz(course_files 1000)
