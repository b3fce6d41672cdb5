#pragma once

#include <QJsonObject>
#include <QSize>

#include "replays/analysis/timeline.h"
#include "ui/vector/vector_recorder.h"

namespace ludo {

/// A page has the board at two sizes, since a board lays itself out for the room that it has.
inline constexpr QSize kWideBoard(900, 600);
inline constexpr QSize kNarrowBoard(480, 520);

/// The board in the present theme and language, as {"wide": [...], "narrow": [...]}. Each list has the picture of every
/// step that is a multiple of `stride`, and of the last.
QJsonObject record_boards(VectorRecorder& recorder, const Timeline& timeline, Viewpoint viewpoint,
                          std::uint32_t stride);

/// The present theme: its colours, each seat's badge, and the markers, first of no seat and then of each.
QJsonObject record_theme(VectorRecorder& recorder, const Timeline& timeline);

}  // namespace ludo
