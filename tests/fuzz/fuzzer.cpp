// What libFuzzer calls. `fuzzer --target=NAME [libFuzzer's flags] [FOLDER]` fuzzes from the target's seeds, and
// `fuzzer --target=NAME FILE...` repeats findings.

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "tests/fuzz/mutations.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

Target chosen_target;

Target target_named_by(std::string_view flag) {
  std::string names;
  for (const Target& target :
       {replay_frames_target(), session_messages_target(), discovery_target(), order_words_target(), maps_target(),
        course_logs_target(), bot_replies_target(), side_files_target(), face_down_logs_target(), reviews_target(),
        program_lines_target(), worksheets_target(), hand_ins_target(), course_files_target()}) {
    if (flag == fmt::format("--target={}", target.name)) return target;
    names += fmt::format(" {}", target.name);
  }
  fmt::print(stderr, "The first argument must be --target= and one of:{}\n", names);
  std::exit(2);
}

/// The folder lasts until the program ends.
char* write_seeds() {
  static const ScratchFolder folder;
  static std::string path = folder.path();
  for (const Bytes& seed : chosen_target.seeds()) std::ofstream(folder / to_string(hash_bytes(seed))) << seed;
  const std::filesystem::path findings = source_folder() / "tests/fuzz/findings" / chosen_target.name;
  if (std::filesystem::exists(findings)) std::filesystem::copy(findings, folder.path());
  return path.data();
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t size_max);

// libFuzzer looks for the optional ones among the program's exported names.
#pragma GCC visibility push(default)

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
  static std::vector<char*> arguments(*words, *words + *count);
  chosen_target = target_named_by(*count > 1 ? arguments[1] : "");
  arguments.erase(arguments.begin() + 1);
  if (*count == 2 || !std::filesystem::is_regular_file(arguments.back())) arguments.push_back(write_seeds());
  *count = static_cast<int>(arguments.size());
  *words = arguments.data();
  // At the limit of `ulimit -S -t`, libFuzzer is asked to stop and print its figures.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen_target.run(Input({data, size}));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t size_max, unsigned seed) {
  constexpr std::array kMutations{mutate_encoded_number, mutate_written_number, mutate_json_object, mutate_quoted_text,
                                  mutate_part};
  Dice dice(seed);
  Bytes input(data, size);
  if (dice.draw(3) != 0) kMutations[dice.draw(kMutations.size())](input, dice);
  if (input == ByteView(data, size) || input.size() > size_max) return LLVMFuzzerMutate(data, size, size_max);
  return input.copy(data, size_max);
}

#pragma GCC visibility pop

}  // namespace ludo::fuzz
