#include "platform/passphrase.h"

#include <unistd.h>

#include <cstdlib>

namespace ludo {

std::optional<std::string> passphrase_from_environment() {
  const char* const value = std::getenv(kPassphraseVariable);
  return value == nullptr || *value == '\0' ? std::nullopt : std::optional<std::string>(value);
}

Result<std::string> ask_passphrase(const Text& prompt) {
  if (const std::optional<std::string> given = passphrase_from_environment()) return *given;
  const char* const typed = isatty(STDIN_FILENO) != 0 ? getpass((prompt.str() + " ").c_str()) : nullptr;
  if (typed == nullptr) return Error("a passphrase is needed: run this in a terminal, or set %1", kPassphraseVariable);
  return std::string(typed);
}

}  // namespace ludo
