#include "classroom/grading/entry_point.h"

#include <algorithm>
#include <set>

#include "bots/runner/program.h"
#include "formats/common/archive.h"
#include "platform/files.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr std::size_t kSourceBytesRead = std::size_t{256} << 10;

bool is_one_of(std::string_view word, std::string_view words) {
  return std::ranges::any_of(split(words), [&](std::string_view each) { return same_word(each, word); });
}

bool has_main_name(const std::filesystem::path& file) {
  return is_one_of(file.stem().string(), "bot main __main__");
}

bool is_named_by(const std::string& program, std::string_view name) {
  return std::ranges::any_of(*program_words(program), [&](const std::string& word) {
    return !word.empty() && std::filesystem::path(word).lexically_normal().begin()->string() == name;
  });
}

/// The name is a stranger's, so it is quoted.
std::string command_word(const std::string& file_name) {
  std::string word = "./";
  for (const char letter : file_name) {
    if (std::string_view(" \t\r'\"\\").find(letter) != std::string_view::npos) word += '\\';
    word += letter == '\n' ? "'\n'" : std::string(1, letter);
  }
  return word;
}

/// The command of a `#!` line, without its folder, which is one on the student's machine. Only its switches are kept,
/// because the sandbox shows a program every file that its command names.
std::string shebang_command(std::string_view source) {
  if (!source.starts_with("#!")) return {};
  const auto is_plain = [](std::string_view word) {
    return !word.empty() && word.front() != '.' &&
           std::ranges::all_of(word, [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-'; });
  };
  std::string command;
  for (std::string_view word : split(source.substr(2, std::min<std::size_t>(source.find('\n'), 256) - 2))) {
    if (command.empty()) word.remove_prefix(word.rfind('/') + 1);
    if (!is_plain(word) || word == "env" || word.starts_with('-') == command.empty()) continue;
    command += !command.empty() ? " " + std::string(word) : std::string(word.starts_with("python") ? "python3" : word);
  }
  return command;
}

struct Candidate {
  EntryPoint entry;
  std::filesystem::path own_name;  // Within its project.
  bool is_python = false;
  bool runs_alone = true;  // For Python: it reads its input, or has a main part.
  std::set<std::string> imports;

  std::ptrdiff_t depth() const { return std::distance(own_name.begin(), own_name.end()); }
};

void read_python(std::string_view source, Candidate& candidate) {
  const auto has = [&](std::string_view word) { return source.find(word) != std::string_view::npos; };
  candidate.is_python = true;
  candidate.runs_alone = has("stdin") || has("input(") || has("__main__");
  for (const std::string_view statement : split(source, "\r\n;")) {
    const std::vector<std::string_view> words = split(statement.substr(0, statement.find('#')), " \t,.()");
    if (!words.empty() && (words[0] == "import" || words[0] == "from"))
      candidate.imports.insert(words.begin(), words.end());
  }
  candidate.imports.erase(candidate.own_name.stem().string());
}

Candidate candidate_at(const HandInFile& file) {
  const std::filesystem::path path = std::filesystem::absolute(file.path);
  if (file.root_size == 0) return {{.name = path.filename().string(), .folder = path.parent_path()}, path.filename()};
  const std::string own_name = file.path.substr(file.root_size);
  return {{.name = own_name,
           .folder = path.parent_path(),
           .own_folder = std::filesystem::absolute(file.path.substr(0, file.root_size))},
          own_name};
}

/// Nothing for a file that is no program.
std::optional<Candidate> as_program(const HandInFile& file) {
  Candidate candidate = candidate_at(file);
  EntryPoint& entry = candidate.entry;
  const std::string name = candidate.own_name.filename().string();
  std::error_code ignored;
  if (name.starts_with('.') || std::filesystem::is_symlink(file.path, ignored)) return std::nullopt;
  if (has_extension(name, ".jar")) {
    entry.player = "jar:" + name;
    return candidate;
  }
  const Result<Bytes> read = read_file_start(file.path, kSourceBytesRead);
  const ByteView source = read ? ByteView(*read) : ByteView();
  std::string command = has_extension(name, ".py") ? "python3" : shebang_command(source);
  if (command.empty() && has_extension(name, ".sh")) command = "sh";
  const bool is_binary = source.starts_with("\177ELF") && !has_extension(name, ".o") && !has_extension(name, ".so");
  if (command.empty() && !(is_binary && is_executable(file.path))) return std::nullopt;
  entry.player = "cmd:" + (command.empty() ? "" : command + " ") + command_word(name);
  if (command.starts_with("python3")) read_python(source, candidate);
  return candidate;
}

bool lies_in(const Candidate& candidate, std::string_view folders) {
  return std::ranges::any_of(candidate.own_name.parent_path(),
                             [&](const std::filesystem::path& part) { return is_one_of(part.string(), folders); });
}

/// What a build tool put there, which is never the student's program.
bool is_tooling(const Candidate& candidate) {
  return lies_in(candidate, "wrapper node_modules venv CMakeFiles") ||
         is_one_of(candidate.own_name.filename().string(), "mvnw gradlew");
}

/// Tests, build scripts, libraries and the by-products of a build.
bool is_auxiliary(const Candidate& candidate) {
  const std::string stem = ascii_lower(candidate.own_name.stem().string());
  return lies_in(candidate, "test tests lib dependency env") ||
         is_one_of(stem, "test tests conftest setup __init__ build compile install configure") ||
         stem.starts_with("test_") || stem.starts_with("original-") || stem.ends_with("_test") ||
         stem.ends_with("-tests") || stem.ends_with("-sources") || stem.ends_with("-javadoc");
}

/// Keeps those that pass, unless none does.
void prefer(std::vector<Candidate>& candidates, const std::function<bool(const Candidate&)>& passes) {
  if (std::ranges::any_of(candidates, passes)) std::erase_if(candidates, std::not_fn(passes));
}

void prefer_shallow(std::vector<Candidate>& candidates) {
  if (candidates.empty()) return;
  const std::ptrdiff_t least = std::ranges::min_element(candidates, {}, &Candidate::depth)->depth();
  prefer(candidates, [&](const Candidate& each) { return each.depth() == least; });
}

void keep_likeliest(std::vector<Candidate>& candidates) {
  std::erase_if(candidates, is_tooling);
  prefer(candidates, std::not_fn(is_auxiliary));
  std::set<std::string> modules;
  std::set<std::string> imported;
  for (const Candidate& each : candidates) {
    if (each.is_python) modules.insert(each.own_name.stem().string());
    imported.insert(each.imports.begin(), each.imports.end());
  }
  const auto is_imported = [&](const Candidate& each) {
    return each.is_python && imported.contains(each.own_name.stem().string());
  };
  const auto is_main = [](const Candidate& each) { return has_main_name(each.own_name); };
  prefer(candidates, [&](const Candidate& each) { return each.runs_alone || !is_imported(each); });
  prefer(candidates, [&](const Candidate& each) {
    return each.runs_alone || is_main(each) ||
           std::ranges::any_of(each.imports, [&](const std::string& name) { return modules.contains(name); });
  });
  prefer_shallow(candidates);
  prefer(candidates, is_main);
  prefer(candidates, std::not_fn(is_imported));
  prefer(candidates, [](const Candidate& each) {
    return std::ranges::any_of(split("-with-dependencies.jar -all.jar -shaded.jar -fat.jar"),
                               [&](std::string_view ending) { return has_extension(each.entry.name, ending); });
  });
}

/// Each folder that holds a file or a folder which the command names.
std::vector<Candidate> places_for(const HandIn& hand_in, const std::string& program) {
  std::map<std::filesystem::path, Candidate> places;
  for (const HandInFile& file : hand_in.files) {
    for (Candidate place = candidate_at(file); !place.own_name.empty(); place.own_name = place.own_name.parent_path()) {
      place.entry.name = place.own_name.string();
      place.entry.player = program;
      if (is_named_by(program, place.own_name.filename().string())) places.emplace(place.entry.folder, place);
      place.entry.folder = place.entry.folder.parent_path();
    }
  }
  std::vector<Candidate> candidates;
  candidates.reserve(places.size());
  for (auto& [folder, place] : places) candidates.push_back(std::move(place));
  prefer_shallow(candidates);
  return candidates;
}

}  // namespace

std::vector<EntryPoint> find_entry_points(const HandIn& hand_in, const std::string& program) {
  std::vector<Candidate> candidates;
  if (program.empty()) {
    for (const HandInFile& file : hand_in.files) {
      if (std::optional<Candidate> candidate = as_program(file)) candidates.push_back(std::move(*candidate));
    }
    keep_likeliest(candidates);
  } else {
    candidates = places_for(hand_in, program);
  }
  std::vector<EntryPoint> entries;
  entries.reserve(candidates.size());
  for (Candidate& candidate : candidates) entries.push_back(std::move(candidate.entry));
  return entries;
}

bool marks_a_project(const std::string& file_name, const std::string& program) {
  if (!program.empty()) return is_named_by(program, file_name);
  const std::filesystem::path file = file_name;
  return is_one_of(file_name, "pom.xml build.gradle build.gradle.kts pyproject.toml") ||
         (has_main_name(file) && (!file.has_extension() || is_one_of(file.extension().string(), ".py .jar .sh")));
}

}  // namespace ludo
