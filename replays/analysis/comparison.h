#pragma once

#include "replays/analysis/timeline.h"

namespace ludo {

/// Where two replays stop being the same match. Names, dates, chat and timing do not count.
struct Divergence {
  enum class Cause : std::uint8_t {
    setup,   // At step 0: the game, seats, options, map, seed or deal.
    orders,  // The same position was answered in two ways.
    length,  // One replay lacks this step.
    dice     // The same orders met other dice, as in a branch of a face-down match.
  };

  std::uint32_t step = 0;
  Cause cause = Cause::setup;

  bool operator==(const Divergence&) const = default;
};

/// Nothing if their sound parts are the same.
std::optional<Divergence> find_divergence(const Timeline& first, const Timeline& second);

/// One sentence.
Text describe_divergence(const Divergence& divergence);

/// What differs at a step, as far as the viewpoint may see in both: the set-up (at step 0, as `setup.*`), the step's
/// orders (as `step.order[SEAT]`), then the state. A replay that has ended by then stands at its last position.
std::vector<FieldDifference> differences_at(const Timeline& first, const Timeline& second, std::uint32_t step,
                                            Viewpoint viewpoint = Viewpoint::everything());

}  // namespace ludo
