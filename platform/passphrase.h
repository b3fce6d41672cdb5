#pragma once

#include "core/base/result.h"

namespace ludo {

inline constexpr const char* kPassphraseVariable = "LUDOSTEP_PASSPHRASE";

/// For scripts. Nothing if the variable is unset or empty.
std::optional<std::string> passphrase_from_environment();

/// From the environment, or else typed at the terminal without echo. With neither, it refuses rather than waits.
Result<std::string> ask_passphrase(const Text& prompt);

}  // namespace ludo
