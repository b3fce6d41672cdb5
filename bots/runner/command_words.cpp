#include "bots/runner/command_words.h"

namespace ludo {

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
    const bool escapes =
        letter == '\\' && i + 1 < command.size() && (quote == 0 || (quote == '"' && among(command[i + 1], "$`\"\\\n")));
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

}  // namespace ludo
