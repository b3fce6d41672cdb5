#pragma once

#include "formats/maps/log_import.h"

namespace ludo::regatta {

/// Plays the replies in a log of the course's referee again, on the sea that its messages show, and compares each
/// turn with the record: positions to 0.01, headings, life, wind, outcomes and scores.
Result<ImportedMatch> import_log(std::string_view text);

}  // namespace ludo::regatta
