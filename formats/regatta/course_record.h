#pragma once

// What a log of the course's referee says, before any of it is played.

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

struct RecordedTurn {
  // At the start of the turn.
  Pose position;
  int life = 0;
  Wind wind;
  std::optional<Result<Order>> reply;  // Nothing if the bot gave none. Sailors have the ids of our own match.
};

/// An item of the log's last line.
struct RecordedResult {
  std::string team;
  std::optional<ShipStatus> outcome;  // Nothing for a code that we do not know.
  int score = 0;
};

struct RecordedShip {
  std::string name;
  std::vector<RecordedTurn> turns;
};

struct CourseRecord {
  Map map;                              // Without its turn limit, which no message gives.
  std::vector<RecordedShip> ships;      // Those whose messages are in the log.
  int ship_count = 0;                   // Those that were in the game.
  std::vector<RecordedResult> results;  // None in a log that stops before the end.
};

Result<CourseRecord> read_course_record(std::string_view text);

}  // namespace ludo::regatta
