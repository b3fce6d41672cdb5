#pragma once

// A turn's hundred sub-steps.

#include "core/games/regatta/deck.h"

namespace ludo::regatta {

inline constexpr int kSubSteps = 100;

struct Waters {
  std::span<const Feature* const> sea;
  Wind wind;
  Hull hull;
  bool reef_angle = false;  // Only the speed into the reef does damage.
};

struct Voyage {
  Pose pose;  // Where it starts, and then where it ends.
  Drive drive;
  bool anchored = false;               // Solid, but nothing moves it.
  std::vector<Pose>* track = nullptr;  // Gets the starting pose, then the pose after each sub-step that was made.
};

/// A sub-step that was cancelled.
struct Impact {
  int sub_step = 0;  // From 0, so also the number of sub-steps made.
  int voyage = 0;
  int other = -1;                 // The other voyage,
  const Feature* reef = nullptr;  // or the reef.
  Vec2 contact;
  Fixed speed;
  std::int64_t damage = 0;  // Before it is capped at the life left.
};

std::int64_t impact_damage(Vec2 velocity);

/// Moves up to kShipsMax ships through a turn together, and returns their impacts in order of time.
std::vector<Impact> sail_turn(const Waters& waters, std::span<Voyage> voyages);

}  // namespace ludo::regatta
