#pragma once

#include "replays/format/recording.h"

namespace ludo {

/// An unfinished replay of one machine, as it stood after `steps` steps, with a note that `seat` took the rest back.
/// The chat and the notes of the part that is cut off stay, so no help is ever forgotten.
Result<Recording> take_back(ByteView file, Seat seat, std::uint32_t steps);

}  // namespace ludo
