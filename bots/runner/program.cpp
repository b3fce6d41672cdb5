#include "bots/runner/program.h"

#include <algorithm>

#include <fmt/format.h>

#include "bots/protocol/protocol.h"
#include "bots/runner/command_words.h"
#include "bots/runner/python_package.h"
#include "bots/sandbox/sandbox.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "platform/system.h"

namespace ludo {
namespace {

/// Last in the class path, so that a jar's own copy wins. The Windows download carries them.
std::string jackson_jars() {
  const std::filesystem::path folder = kWindows ? program_folder() / "java" : "/usr/share/java";
  std::string jars;
  for (const char* const name : {"jackson-core.jar", "jackson-databind.jar", "jackson-annotations.jar"}) {
    jars += kPathListSeparator + (folder / name).string();
  }
  return jars;
}

bool may_read(const std::filesystem::path& path, const BotLimits& limits) {
  return is_readable(path, limits.sandbox && sandbox_uses_nobody());
}

Result<void> check_file(const std::filesystem::path& path, const BotLimits& limits) {
  if (!file_exists(path)) return Error("the program's file %1 is not there", path.string());
  if (may_read(path, limits)) return {};
  if (!is_readable(path)) return Error("the program's file %1 cannot be read: check its permissions", path.string());
  return Error("programs run as the user nobody, who cannot read %1: allow it with chmod -R a+rX", path.string());
}

/// Finds a command's first word as the system will.
Result<std::filesystem::path> find_command(const std::string& word, const BotLimits& limits) {
  if (std::filesystem::path(word).has_parent_path()) {
    const std::filesystem::path path = full_path(limits.folder / word);
    if (const auto found = find_program(path.string(), ".")) return *found;
    LUDO_TRY(check_file(path, limits));
    if (kWindows) return Error("%1 is not an .exe file: name its interpreter, as in cmd:py bot.py", path.string());
    return Error("%1 is not executable: use chmod +x, or name its interpreter, as in cmd:python3 bot.py",
                 path.string());
  }
  if (const auto found = find_program(word, limits.sandbox ? sandbox_path() : environment("PATH"))) return *found;
  if (word == "java" && kWindows) return Error("this program needs Java 11 or later: install it, and add it to PATH");
  if (word == "java") {
    return Error(
        "this program needs Java: install it with `sudo apt install default-jre-headless libjackson2-databind-java`");
  }
  return Error("there is no program called \"%1\" in %2: install it, or give its path, as in ./bot",
               plain_line(word, 80), limits.sandbox ? sandbox_path() : "PATH");
}

/// The command's program, the interpreter that its `#!` line names, and the script that it is given.
Result<void> check_command(std::span<const std::string> words, const BotLimits& limits) {
  const Result<std::filesystem::path> program = find_command(words.front(), limits);
  LUDO_TRY(program);
  if (limits.sandbox) LUDO_TRY(check_file(*program, limits));
  const Result<Bytes> start = read_file_start(*program, 256);
  if (start && start->starts_with("\xEF\xBB\xBF#!")) {
    return Error("%1 starts with a byte order mark, which spoils its #! line", program->string());
  }
  if (start && start->starts_with("#!")) {
    const std::string line = start->substr(2, start->find('\n') - 2);
    if (line.ends_with('\r')) return Error("%1 has Windows line ends, which spoil its #! line", program->string());
    const std::vector<std::string_view> parts = split(line);
    const bool by_env = parts.size() == 2 && parts[0].ends_with("/env");
    const std::string interpreter(parts.empty() ? "sh" : parts[by_env ? 1 : 0]);
    const Result<std::filesystem::path> found = find_command(interpreter, limits);
    const bool hides_files = limits.sandbox && !sandbox_is_a_user();
    if (!found || (hides_files && !is_system_file(*found) && !lies_within(*found, program->parent_path()))) {
      return Error("%1 needs the interpreter %2, which is not installed for it", program->string(),
                   plain_line(interpreter, 80));
    }
  }
  const std::optional<std::string> script = script_of(words);
  return script ? check_file(full_path(limits.folder / *script), limits) : Result<void>();
}

/// Left alone, a JVM sizes its heap and its threads for the whole machine, and prints its own troubles among the
/// answers. The user's options come after ours, and win.
void add_java_flags(std::vector<std::string>& words, const BotLimits& limits) {
  words.insert(words.begin() + 1, limits.java_options.begin(), limits.java_options.end());
  const auto picks_collector = [](const std::string& word) {
    return word.starts_with("-XX:+Use") && word.ends_with("GC");
  };
  if (std::ranges::none_of(words, picks_collector)) words.insert(words.begin() + 1, "-XX:+UseSerialGC");
  words.insert(words.begin() + 1, {fmt::format("-XX:MaxRAM={}m", limits.memory_mb), "-XX:MaxRAMPercentage=50",
                                   fmt::format("-XX:ActiveProcessorCount={}", std::min(usable_cores(), 8)),
                                   "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Dfile.encoding=UTF-8"});
}

Result<Launch> plain_launch(const Game& game, const PlayerSpec& player, const BotLimits& limits) {
  Result<std::vector<std::string>> words = program_words(player);
  LUDO_TRY(words);
  Launch launch{.words = std::move(*words), .folder = full_path(limits.folder), .memory_mb = limits.memory_mb};
  if (player.kind() == PlayerSpec::Kind::jar) {
    const std::string jar = full_path(limits.folder / launch.words.front()).string();
    LUDO_TRY(find_command("java", limits));
    LUDO_TRY(check_file(jar, limits));
    launch.words = {"java", "-XX:+ErrorFileToStderr", "--add-opens=java.base/java.util.stream=ALL-UNNAMED"};
    if (const JavaHost* const host = protocol_for(game).java_host) {
      // The host loads the jar itself: a class path cannot name a file with a colon in its name.
      const std::string libraries = limits.java_class_path + jackson_jars();
      launch.words.insert(launch.words.end(), {"-cp", kHostCode, host->main_class, jar, libraries, kHostAnswers});
      launch.host_code = host->jar;
    } else {
      launch.words.insert(launch.words.end(), {"-jar", jar});
    }
  } else {
    LUDO_TRY(check_command(launch.words, limits));
  }
  if (std::filesystem::path(launch.words.front()).stem() == "java") add_java_flags(launch.words, limits);
  launch.environment = public_environment();
  // It would hide a missing flush, which then shows only in the sandbox.
  std::erase_if(launch.environment,
                [](const std::string& variable) { return variable.starts_with("PYTHONUNBUFFERED="); });
  return launch;
}

OwnFiles sorted_own_files(const PlayerSpec& player, const BotLimits& limits) {
  OwnFiles own;
  const std::filesystem::path project = full_path(limits.own_folder.empty() ? limits.folder : limits.own_folder);
  for (std::filesystem::path& path : own_files(player, limits)) {
    if (is_system_file(path / "")) continue;
    (project.has_relative_path() && lies_within(path, project) ? own.project : own.others).push_back(std::move(path));
  }
  return own;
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
    for (const std::string_view entry : split(limits.java_class_path, kPathListSeparator)) words->emplace_back(entry);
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

bool lacked_a_file(const PlayerSpec& player, const BotLimits& limits, std::string_view last_log_line) {
  const auto says = [&](std::string_view text) { return last_log_line.find(text) != last_log_line.npos; };
  if (says("No such file") || says("cannot open")) {
    const std::vector<std::string> words = *program_words(player);
    return std::any_of(words.begin() + 1, words.end(), [&](const std::string& word) {
      const bool named = says("/" + word + "'") || says("'" + word + "'") || says(" " + word + ":");
      return named && !word.starts_with('-') && !may_read(limits.folder / word, limits);
    });
  }
  if (!says("Permission denied") && !says("No module named")) return false;
  const auto is_blamed = [&](const std::filesystem::path& path) {
    return file_exists(path) && !may_read(path, limits) && says(path.stem().string());
  };
  return std::ranges::any_of(own_files(player, limits), [&](const std::filesystem::path& own) {
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(own, std::filesystem::directory_options::skip_permission_denied,
                                                        error);
    for (; !error && entry != end(entry); entry.increment(error)) {
      if (!entry->is_symlink(error) && is_blamed(*entry)) return true;
    }
    return is_blamed(own);
  });
}

Result<Launch> plan_launch(const Game& game, const PlayerSpec& player, const BotLimits& limits) {
  if (limits.sandbox) LUDO_TRY(check_sandbox());
  if (!file_exists(full_path(limits.folder))) return check_file(full_path(limits.folder), limits).error();
  // The sandbox makes the folder anew, so only we must be able to read it.
  if (!limits.own_folder.empty()) LUDO_TRY(check_file(full_path(limits.own_folder), {}));
  Result<Launch> launch = plain_launch(game, player, limits);
  if (launch && limits.sandbox) {
    OwnFiles own = sorted_own_files(player, limits);
    const std::optional<std::filesystem::path> package = python_package_folder();
    const auto holds_package = [&](const std::filesystem::path& path) { return lies_within(*package, path); };
    if (package && !is_system_file(*package) && std::ranges::none_of(own.project, holds_package)) {
      own.others.push_back(*package);
    }
    launch = in_sandbox(std::move(*launch), own, limits.processes);
  }
  if (launch) offer_python_package(*launch);
  return launch;
}

Result<std::unique_ptr<ScratchCopy>> move_to_scratch(Launch& launch, const PlayerSpec& player,
                                                     const BotLimits& limits) {
  if (!(limits.sandbox ? sandbox_is_a_user() : limits.scratch)) return std::unique_ptr<ScratchCopy>();
  const OwnFiles own = sorted_own_files(player, limits);
  return limits.sandbox ? ScratchCopy::for_spare_user(launch, own) : ScratchCopy::make(launch, own);
}

}  // namespace ludo
