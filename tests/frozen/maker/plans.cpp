// A saved game, with the orders prepared in it, for each board that keeps some.

#include <algorithm>

#include "tests/frozen/corpus/plans_record.h"
#include "tests/frozen/maker/scribe.h"

namespace ludo::frozen {
namespace {

/// A standing order, and a fleet for this year alone.
Bytes galax_plan(const AnyMatch& match) {
  const galax::View view = first_seats_view<galax::Galax>(match);
  const galax::StarId home = std::ranges::find(view.stars, galax::Empire::seat0, &galax::StarView::owner)->id;
  galax::Plan plan;
  for (const int line : {0, 1}) {
    const auto to = static_cast<galax::StarId>((home + 1 + line) % view.stars.size());
    plan.change(view, plan.open(view, home, to), 3 + line, line == 0);
  }
  return plan.save(view);
}

Bytes regatta_plan(const AnyMatch& match) {
  regatta::Planner planner;
  planner.follow(first_seats_view<regatta::Regatta>(match), true, {}, false);
  planner.edit([](regatta::HelmSettings& settings) {
    settings.speed = 2;
    settings.gunnery = regatta::Gunnery::starboard;
  });
  return planner.plan();
}

}  // namespace

void add_plans(const Release& release) {
  const auto add = [&](const std::string& game, Bytes (*plan)(const AnyMatch&)) {
    const Header header = practice_header({game, 1, 1}, {"human"});
    Scribe scribe(header);
    release.add_replay("plans/" + game + ".replay", scribe.finish(1), [&](const std::filesystem::path& replay) {
      sure(write_plans(replay, header, {plan(scribe.match())}));
      write_record(plans_path(replay), plans_record(replay));
    });
  };
  add("galax", galax_plan);
  add("regatta", regatta_plan);
}

}  // namespace ludo::frozen
