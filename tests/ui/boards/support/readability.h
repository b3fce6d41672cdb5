#pragma once

#include "tests/support/support.h"

namespace ludo {

/// Has bots play a match, and expects no text_faults() on its board at the start, at the end and at some steps between:
/// in both languages, played and watched, from a phone's page to a 4K screen. TEST_PICTURES gets a picture of each.
void expect_readable_match(const SetupRequest& request);

}  // namespace ludo
