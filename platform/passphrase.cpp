#include "platform/passphrase.h"

#include "platform/system.h"

namespace ludo {

std::optional<std::string> passphrase_from_environment() {
  const std::string value = environment(kPassphraseVariable);
  return value.empty() ? std::nullopt : std::optional(value);
}

Result<std::string> ask_passphrase(const Text& prompt) {
  if (const std::optional<std::string> given = passphrase_from_environment()) return *given;
  const std::optional<std::string> typed = is_terminal(stdin) ? read_unseen_line(prompt.str() + " ") : std::nullopt;
  if (!typed) return Error("a passphrase is needed: run this in a terminal, or set %1", kPassphraseVariable);
  return *typed;
}

}  // namespace ludo
