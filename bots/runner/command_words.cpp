#include "bots/runner/command_words.h"

#include <algorithm>
#include <filesystem>

#include "core/base/strings.h"
#include "platform/system.h"

namespace ludo {
namespace {

bool listed(std::string_view word, std::string_view list) {
  return std::ranges::count(split(list), word) > 0;
}

}  // namespace

Result<std::vector<std::string>> command_words(std::string_view command) {
  const auto among = [](char letter, std::string_view letters) { return letters.find(letter) != letters.npos; };
  if (among('\0', command)) return Error("the command holds a zero byte");
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    char letter = command[i];
    if (quote == 0 && among(letter, " \t\r\n")) {
      in_word = false;
      continue;
    }
    // On Windows, a backslash separates folders.
    const bool escapes = !kWindows && letter == '\\' && i + 1 < command.size() &&
                         (quote == 0 || (quote == '"' && among(command[i + 1], "$`\"\\\n")));
    if (escapes) letter = command[++i];
    if (escapes && letter == '\n') continue;
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (!escapes && letter == quote) {
      quote = 0;
    } else if (!escapes && quote == 0 && among(letter, "'\"")) {
      quote = letter;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) return Error("the command opens a %1 quote and never closes it", std::string(1, quote));
  if (words.empty() || words.front().empty()) return Error("the command is empty: try cmd:python3 bot.py");
  return words;
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view(kWindows ? "-_./:\\" : "-_./:").find(letter) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  const char quote = kWindows ? '"' : '\'';
  std::string quoted(1, quote);
  for (const char letter : word) quoted += letter != quote ? std::string(1, letter) : kWindows ? R"(\")" : R"('\'')";
  return quoted + quote;
}

bool is_interpreter(std::string_view word) {
  std::string name = std::filesystem::path(word).filename().string();
  if (name.ends_with(".exe")) name.resize(name.size() - 4);
  name.erase(name.find_last_not_of("0123456789.") + 1);
  return listed(name, "py python pypy sh bash dash zsh java node ruby perl php lua julia Rscript dotnet mono");
}

std::optional<std::string> script_of(std::span<const std::string> words) {
  auto word = words.begin();
  if (*word == "env")
    word = std::find_if(word + 1, words.end(), [](const std::string& text) { return text.find('=') == text.npos; });
  if (word == words.end() || !is_interpreter(*word)) return std::nullopt;
  for (bool after_option = false; ++word != words.end() && !listed(*word, "-c -m");
       after_option = word->starts_with('-')) {
    if (word->starts_with('-')) continue;
    const std::string extension = std::filesystem::path(*word).extension().string();
    // What follows an option may be its value: a class path, or code.
    const bool is_path = !after_option || word->find_first_of(" \n:=") == word->npos;
    if (is_path && listed(extension, ".py .sh .jar .java .js .mjs .rb .pl .php .lua .jl .R .dll .exe")) return *word;
    if (!after_option) break;
  }
  return std::nullopt;
}

}  // namespace ludo
