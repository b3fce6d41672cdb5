#pragma once

#include <nlohmann/json.hpp>

#include "core/rules/match.h"
#include "qtclient/model/plan_file.h"
#include "replays/format/verify.h"
#include "ui/boards/galax/plan.h"
#include "ui/boards/regatta/planner.h"

namespace ludo::frozen {

template <class G>
typename G::View first_seats_view(const AnyMatch& match) {
  return std::any_cast<SceneOf<G>>(match.scene(Viewpoint::of(0)).content).view;
}

/// What the first seat's board takes up from the plans beside a saved game. Old records are compared with it.
inline nlohmann::json plans_record(const std::filesystem::path& replay) {
  const Verification saved = verify_file(replay);
  if (!saved.state) return nullptr;
  const AnyMatch& match = saved.state->match();
  const Bytes plan = read_plans(replay, saved.state->header()).at(0);
  nlohmann::json record;
  if (match.game().name == "galax") {
    const galax::Plan restored = galax::Plan::restore(plan, first_seats_view<galax::Galax>(match));
    for (const auto& [send, keep] : restored.lines())
      record["lines"].push_back({send.from, send.to, send.ships, keep.value_or(-1)});
  } else {
    regatta::Planner planner;
    planner.follow(first_seats_view<regatta::Regatta>(match), true, plan, false);
    record["speed"] = planner.settings().speed;
    record["starboard"] = planner.settings().gunnery == regatta::Gunnery::starboard;
  }
  return record;
}

}  // namespace ludo::frozen
