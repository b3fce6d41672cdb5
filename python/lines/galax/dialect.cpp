#include <algorithm>

#include "core/games/galax/galax.h"
#include "python/lines/reading.h"

namespace ludo::galax {
namespace {

// More than the longest match can build or launch.
constexpr int kShownShipsMax = 1'000'000;
constexpr std::size_t kShownFleetsMax = 100'000;
constexpr int kVoyageTicksMax = 1000;

/// A view shows what a choice leads to, and not its name.
template <class Test>
void find_choice(Reading& reading, const char* option, const LinePart& effect, const Test& fits) {
  for (const std::string& choice : std::ranges::find(reading.game.options, option, &OptionSpec::key)->choices) {
    reading.set(option, choice);
    if (fits(reading.prepare<Galax>(), effect.number(0, kShownShipsMax))) return;
  }
  effect.refuse("is not what any of the game's options gives");
}

class ViewReader {
 public:
  ViewReader(const Setup& setup, const LinePart& shown)
      : setup_(setup), shown_(shown), year_(shown["year"].below<int>(setup.years)) {}

  View read() const {
    View view{.me = empire(shown_["me"]),
              .year = year_,
              .years = setup_.years,
              .coop = setup_.coop,
              .bonus = setup_.bonus,
              .width = setup_.width,
              .height = setup_.height};
    shown_["me"].require(is_human(*view.me), "must be a seat");
    const std::vector<Empire> empires = setup_.empires();
    for (const LinePart& item : shown_["empires"].items(empires.size(), empires.size())) {
      view.empires.push_back({empires[view.empires.size()], item["stars"].number(0, setup_.stars), item["out"].flag()});
    }
    for (const LinePart& item : shown_["stars"].items(setup_.stars, setup_.stars)) {
      view.stars.push_back(star(item, static_cast<StarId>(view.stars.size())));
    }
    for (const LinePart& item : shown_["fleets"].items(0, kShownFleetsMax)) view.fleets.push_back(fleet(item));
    for (const LinePart& item : shown_["battles"].items(0, kShownFleetsMax)) view.battles.push_back(battle(item));
    return view;
  }

 private:
  int now() const { return year_ * kTicksPerYear; }
  static int ships(const LinePart& part) { return part.number(0, kShownShipsMax); }

  static std::optional<std::int32_t> if_known(const LinePart& part, int most) {
    return part.is_null() ? std::nullopt : std::optional(part.number(0, most));
  }

  Empire empire(const LinePart& part) const {
    const auto named = part.choice<Empire>();
    part.require(!is_human(named) || index_of(named) < setup_.humans, "is not in this match");
    return named;
  }

  StarId star_id(const LinePart& part) const {
    const std::optional<StarId> id = parse_star(part.text());
    part.require(id && *id < setup_.stars, "is not a star of this galaxy");
    return *id;
  }

  StarView star(const LinePart& item, StarId id) const {
    item["name"].require(star_id(item["name"]) == id, "is out of order");
    const StarView read{
        .id = id,
        .place = {item["x"].below<std::uint8_t>(setup_.width), item["y"].below<std::uint8_t>(setup_.height)},
        .owner = empire(item["owner"]),
        .since = item["since"].number(0, now()),
        .level = item["level"].below<std::uint8_t>(kLiveLevel + 1),
        .factories = if_known(item["factories"], kHomeFactories),
        .ships = if_known(item["ships"], kShownShipsMax),
        .found = if_known(item["found"], kShownShipsMax),
        .seen = if_known(item["seen"], now())};
    item.require((read.level == 0 || read.ships) && (!read.seen || (read.ships && read.found)),
                 "lacks a count of ships that its level gives");
    return read;
  }

  Fleet fleet(const LinePart& item) const {
    return {.owner = empire(item["owner"]),
            .from = star_id(item["from"]),
            .to = star_id(item["to"]),
            .ships = item["ships"].number(1, kShownShipsMax),
            .departure = item["departure"].number(0, now()),
            .arrival = item["arrival"].number(now(), now() + kVoyageTicksMax)};
  }

  Battle battle(const LinePart& item) const {
    return {.tick = item["tick"].number(0, now()),
            .star = star_id(item["star"]),
            .attacker = empire(item["attacker"]),
            .defender = empire(item["defender"]),
            .attackers = ships(item["attackers"]),
            .defenders = ships(item["defenders"]),
            .surprise = item["surprise"].flag(),
            .captured = item["captured"].flag(),
            .survivors = ships(item["survivors"])};
  }

  const Setup& setup_;
  const LinePart& shown_;
  int year_;
};

Scene read_line(Reading& reading) {
  const LinePart shown = reading.message["view"];
  shown["over"].require(!shown["over"].flag(), kMatchIsOver);
  constexpr int kAutomatic = kEmpires - kHumansMax;
  reading.setup.seats = static_cast<std::uint8_t>(shown["empires"].items(kAutomatic + 1, kEmpires).size() - kAutomatic);
  reading.set("mode", shown["coop"].flag() ? "coop" : "versus");
  reading.set("years", shown["years"].number<std::uint16_t>());
  find_choice(reading, "size", shown["width"], [](const Setup& setup, int width) { return setup.width == width; });
  find_choice(reading, "level", shown["bonus"], [](const Setup& setup, int bonus) { return setup.bonus == bonus; });
  const View view = ViewReader(reading.prepare<Galax>(), shown).read();
  return reading.scene<Galax>(index_of(*view.me), view);
}

}  // namespace

Dialect dialect() {
  return {read_line};
}

}  // namespace ludo::galax
