#pragma once

// What a branch takes over from its parent.

#include <filesystem>

#include "core/log/match_state.h"

namespace ludo {

/// Makes `header` that of a branch, which inherits so many steps of the match in that file.
void set_parent(Header& header, const MatchState& parent, const std::filesystem::path& file, std::uint32_t steps);

/// A step of the parent as the branch has it, but for its hash. Of a proof, only the dice are kept.
Step inherited_step(Step step);

}  // namespace ludo
