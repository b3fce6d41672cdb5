#pragma once

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {

/// What a click on the field means.
enum class Tool : std::uint8_t { none, move, rotate, act };

/// What a click on a cell would do, and what to show for it.
struct Preview {
  Tool tool = Tool::none;
  std::vector<Order> orders;
  std::vector<Cell> choices;  // Where the tool can be used.
  std::vector<Cell> path;
  std::vector<Cell> in_range;  // From the end of the path.
  std::optional<Facing> facing;
  std::vector<Cell> covered;
  std::vector<Hit> hits;
  std::optional<int> patient;
  std::vector<Cell> danger;  // What the enemy under the cursor could hit in its next turn.
};

/// `team` is the viewer's, if it has one.
Preview preview_of(const Setup& setup, const State& state, Tool tool, std::optional<Cell> cursor,
                   std::optional<int> team);

bool is_unused(const State& state, Tool tool);

/// Where the active character's action would help its team most, if anywhere.
std::optional<Cell> likely_target(const Setup& setup, const State& state);

/// The tool and the cell that would give `order`.
std::pair<Tool, Cell> gesture_for(const State& state, const Order& order);

}  // namespace ludo::zelfa
