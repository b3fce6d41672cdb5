#include "bots/runner/program.h"

#include <algorithm>

#include <fmt/format.h>

#include "bots/protocol/protocol.h"
#include "bots/runner/command_words.h"
#include "bots/sandbox/sandbox.h"
#include "platform/files.h"
#include "platform/system.h"

namespace ludo {
namespace {

/// Last in the class path, so that a jar's own copy wins.
constexpr const char* kJacksonJars =
    "/usr/share/java/jackson-core.jar:/usr/share/java/jackson-databind.jar:/usr/share/java/jackson-annotations.jar";

std::filesystem::path full_path(const std::filesystem::path& path) {
  const std::filesystem::path full = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

Result<Launch> java_launch(const Game& game, const std::string& jar, const BotLimits& limits) {
  const JavaHost* const host = protocol_for(game).java_host;
  if (host == nullptr) {
    return Error("jar: is not for %1: run a Java program that speaks its protocol with cmd:java -jar FILE", game.name);
  }
  if (!find_program("java", limits.sandbox ? kSandboxPath : environment("PATH"))) {
    return Error("jar: needs Java: install it with `sudo apt install default-jre-headless libjackson2-databind-java`");
  }
  // The heap follows the machine's memory unless it is told otherwise, and the JVM needs as much again for itself.
  std::vector<std::string> words{"java",
                                 fmt::format("-Xmx{}m", limits.memory_mb / 2),
                                 "-Xms8m",
                                 "-XX:+UseSerialGC",
                                 "-XX:-UsePerfData",
                                 "-XX:+ErrorFileToStderr",
                                 "-Dfile.encoding=UTF-8",
                                 "--add-opens=java.base/java.util.stream=ALL-UNNAMED"};
  words.insert(words.end(), limits.java_options.begin(), limits.java_options.end());
  // The host loads the jar itself: a class path cannot name a file with a colon in its name.
  const std::string libraries = limits.java_class_path + ":" + kJacksonJars;
  words.insert(words.end(), {"-cp", "/proc/self/fd/4", host->main_class, full_path(limits.folder / jar), libraries});
  return Launch{.words = std::move(words), .host_code = host->jar};
}

}  // namespace

Result<std::vector<std::string>> program_words(const PlayerSpec& player) {
  if (player.kind() == PlayerSpec::Kind::command) return command_words(player.argument());
  if (player.argument().empty()) return Error("jar: needs a file, as in jar:team.jar");
  return std::vector{player.argument()};
}

std::vector<std::filesystem::path> own_files(const PlayerSpec& player, const BotLimits& limits) {
  std::vector<std::filesystem::path> files;
  if (!player.is_program()) return files;
  if (!limits.own_folder.empty()) files.push_back(full_path(limits.own_folder));
  Result<std::vector<std::string>> words = program_words(player);
  if (!words) return files;
  if (player.kind() == PlayerSpec::Kind::jar) {
    for (const std::string_view entry : split(limits.java_class_path, ":")) words->emplace_back(entry);
  }
  for (const std::string& word : *words) {
    const std::filesystem::path path = full_path(limits.folder / word);
    const auto covers = [&](const std::filesystem::path& known) { return lies_within(path, known); };
    std::error_code ignored;
    const bool ordinary =
        std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_directory(path, ignored);
    if (!word.empty() && ordinary && std::ranges::none_of(files, covers)) files.push_back(path);
  }
  return files;
}

Result<Launch> plan_launch(const Game& game, const PlayerSpec& player, const BotLimits& limits) {
  const Result<std::vector<std::string>> words = program_words(player);
  LUDO_TRY(words);
  Result<Launch> launch =
      player.kind() == PlayerSpec::Kind::jar ? java_launch(game, words->front(), limits) : Launch{.words = *words};
  LUDO_TRY(launch);
  launch->folder = full_path(limits.folder);
  launch->memory_mb = limits.memory_mb;
  if (!limits.sandbox) return launch;
  LUDO_TRY(check_sandbox());
  return in_sandbox(std::move(*launch), own_files(player, limits), limits.processes);
}

}  // namespace ludo
