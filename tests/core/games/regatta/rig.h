#pragma once

#include "core/games/regatta/regatta.h"
#include "formats/regatta/course_json.h"
#include "tests/support/support.h"

namespace ludo::regatta {

Pose pose(double x, double y, double orientation = 0);
Area disc(Area::Kind kind, double x, double y, double radius);
Area slab(Area::Kind kind, const Pose& position, double width, double height, double strength = 0);
Area polygon_reef(const Pose& position, const std::vector<std::pair<double, double>>& vertices);

/// A ship with `pairs` oars a side in its first rows, and a sailor on each. `extras` gets a sailor too: they stand
/// on the cells that follow, port first.
ShipDesign galley(int pairs, const std::vector<Equipment::Kind>& extras = {});

/// An empty sea with one far checkpoint.
Map open_race(ShipDesign ship, std::vector<Pose> starts = {Pose()});
Map open_battle(ShipDesign ship, std::vector<Pose> starts);

/// "oar FIRST; ..." for `count` sailors.
std::string rowing(int count, int first = 0);

/// A match with a ship on every starting position, played by orders in words.
class Trial {
 public:
  explicit Trial(const Map& map, const std::vector<Option>& options = {}, std::uint64_t seed = 1);
  explicit Trial(const MatchSetup& setup);

  void play(const std::vector<std::string>& orders) { must(play_words(*match, orders)); }
  SceneOf<Regatta> scene(Viewpoint viewpoint = Viewpoint::everything()) const;
  View view(Seat seat = 0) const { return scene(Viewpoint::of(seat)).view; }
  ShipView ship(Seat seat = 0) const { return scene().view.ships[seat]; }
  std::vector<int> ranks() const;
  /// The last turn's skipped actions, in words.
  std::vector<std::string> refusals() const;

  template <class Happening>
  std::vector<Happening> events(Viewpoint viewpoint = Viewpoint::everything()) const {
    std::vector<Happening> found;
    for (const Event& event : scene(viewpoint).events) {
      if (const auto* happening = std::get_if<Happening>(&event)) found.push_back(*happening);
    }
    return found;
  }

  std::unique_ptr<AnyMatch> match;
};

void expect_pose(const Pose& found, double x, double y, double orientation, double tolerance = 1e-5);

}  // namespace ludo::regatta
