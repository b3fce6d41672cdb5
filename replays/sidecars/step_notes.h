#pragma once

// A reader's notes on a replay: a text file beside it, a line for each note, such as `12: Why not the seven?`.

#include <filesystem>
#include <vector>

#include "core/base/result.h"

namespace ludo {

inline constexpr std::size_t kStepNoteBytesMax = 2000;
inline constexpr std::size_t kStepNotesBytesMax = std::size_t{1} << 20;

struct StepNote {
  std::uint32_t step = 0;
  std::string text;

  bool operator==(const StepNote&) const = default;
};

/// `game.replay` gives `game.notes.txt`.
std::filesystem::path step_notes_path(const std::filesystem::path& replay);

/// By increasing step; none if there is no file. A line that names no step belongs to the step above it, or to step 0.
Result<std::vector<StepNote>> read_step_notes(const std::filesystem::path& replay);

// These read the file afresh and keep its other lines as they are, so edits made elsewhere are not lost.
Result<void> add_step_note(const std::filesystem::path& replay, const StepNote& note);
Result<void> remove_step_note(const std::filesystem::path& replay, const StepNote& note);

}  // namespace ludo
