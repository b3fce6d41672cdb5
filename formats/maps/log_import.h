#pragma once

#include "core/rules/game.h"

namespace ludo {

inline constexpr std::size_t kLogFileBytesMax = std::size_t{256} * 1024 * 1024;

/// A match that another referee recorded, played again under our rules.
struct ImportedMatch {
  /// A seat's program failed, so that from this step on its order is the game's fault_order().
  struct Failure {
    std::uint32_t step = 0;
    Seat seat = 0;
    Fault fault = Fault::crashed;
    std::string reason;
  };

  /// The first figure on which the two referees disagree.
  struct Divergence {
    int turn = 0;  // From 0: they disagree once it has been played.
    Seat seat = 0;
    std::string field;
    std::string recorded;
    std::string replayed;
  };

  MatchSetup setup;
  std::vector<std::string> seat_names;        // Plain lines that are not blank.
  std::vector<std::vector<SeatOrder>> steps;  // They may stop before the game's end.
  std::vector<Failure> failures;
  std::vector<Text> notices;
  std::optional<Divergence> divergence;
};

using LogImporter = Result<ImportedMatch> (*)(std::string_view text);

/// The function `NAME::import_log` of each game that has a folder `formats/NAME/`.
std::vector<LogImporter> log_importers();

}  // namespace ludo
