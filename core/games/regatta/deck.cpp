#include "core/games/regatta/deck.h"

#include <bitset>

namespace ludo::regatta {
namespace {

/// One turn's work on one deck.
class Shift {
 public:
  Shift(const ShipDesign& design, Deck& deck, const DeckRules& rules) : design_(design), deck_(deck), rules_(rules) {}

  Deed attempt(const Action& action) {
    Deed deed{action};
    const std::int64_t sailor = std::int64_t{action.sailor} - deck_.first_sailor;
    if (sailor < 0 || sailor >= std::ssize(deck_.sailors)) return {action, Snag::unknown_sailor};
    deed.from = deck_.sailors[sailor];
    deed.snag = action.type == Action::Kind::move ? move(sailor, action) : operate(sailor, deed);
    return deed;
  }

  Work work;

 private:
  Snag move(std::size_t sailor, const Action& action) {
    if (moved_[sailor] && !rules_.repeat_moves) return Snag::already_moved;
    if (std::abs(std::int64_t{action.dx}) + std::abs(std::int64_t{action.dy}) > kWalkMax) return Snag::too_far;
    const int x = deck_.sailors[sailor].x + action.dx;
    const int y = deck_.sailors[sailor].y + action.dy;
    if (x < 0 || x >= design_.length || y < 0 || y >= design_.width) return Snag::overboard;
    deck_.sailors[sailor] = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
    moved_.set(sailor);
    return Snag::none;
  }

  Snag operate(std::size_t sailor, Deed& deed) {
    if (worked_[sailor]) return Snag::already_worked;
    const Equipment::Kind needed = equipment_for(deed.action.type);
    Snag snag = Snag::no_equipment;
    for (int item = 0; item < std::ssize(design_.equipment); ++item) {
      if (design_.equipment[item].cell != deed.from || design_.equipment[item].type != needed) continue;
      snag = taken_[item] ? Snag::equipment_taken : use(item, deed.action);
      if (snag != Snag::none) continue;
      taken_.set(item);
      worked_.set(sailor);
      deed.equipment = item;
      break;
    }
    return snag;
  }

  Snag use(int item, const Action& action) {
    if (action.has_angle() && abs(action.angle) > kSwingMax) return Snag::out_of_range;
    Gear& gear = deck_.gear[item];
    switch (action.type) {
      case Action::Kind::oar:
        ++(design_.equipment[item].to_port() ? work.port_oars : work.starboard_oars);
        break;
      case Action::Kind::lift_sail:
        return std::exchange(gear.ready, true) ? Snag::sail_open : Snag::none;
      case Action::Kind::lower_sail:
        return std::exchange(gear.ready, false) ? Snag::none : Snag::sail_lowered;
      case Action::Kind::turn:
        if (std::exchange(steered_, true)) return Snag::equipment_taken;
        work.rudder = action.angle;
        break;
      case Action::Kind::watch:
        work.watch = true;
        break;
      case Action::Kind::aim:
        gear.angle = action.angle + aim_error();
        break;
      case Action::Kind::reload:
        return std::exchange(gear.ready, true) ? Snag::cannon_loaded : Snag::none;
      default:
        if (!std::exchange(gear.ready, false)) return Snag::cannon_empty;
        work.fired.push_back(item);
    }
    return Snag::none;
  }

  Fixed aim_error() const {
    if (rules_.aim_error == nullptr) return {};
    return Fixed::from_raw(rules_.aim_error->draw(2 * kAimErrorMax.raw() + 1)) - kAimErrorMax;
  }

  const ShipDesign& design_;
  Deck& deck_;
  const DeckRules& rules_;
  std::bitset<kCrewMax> moved_;
  std::bitset<kCrewMax> worked_;
  std::bitset<kEquipmentMax> taken_;
  bool steered_ = false;
};

}  // namespace

Equipment::Kind equipment_for(Action::Kind action) {
  switch (action) {
    case Action::Kind::oar:
      return Equipment::Kind::oar;
    case Action::Kind::lift_sail:
    case Action::Kind::lower_sail:
      return Equipment::Kind::sail;
    case Action::Kind::turn:
      return Equipment::Kind::rudder;
    case Action::Kind::watch:
      return Equipment::Kind::watch;
    default:
      return Equipment::Kind::cannon;
  }
}

Deck starting_deck(const ShipDesign& design, int seat) {
  Deck deck{.first_sailor = seat * design.crew, .gear = std::vector<Gear>(design.equipment.size())};
  for (int sailor = 0; sailor < design.crew; ++sailor) {
    deck.sailors.push_back({static_cast<std::uint8_t>(sailor / design.width % design.length),
                            static_cast<std::uint8_t>(sailor % design.width)});
  }
  return deck;
}

int open_sails(const ShipDesign& design, const Deck& deck) {
  int open = 0;
  for (std::size_t item = 0; item < deck.gear.size(); ++item) {
    open += design.equipment[item].type == Equipment::Kind::sail && deck.gear[item].ready ? 1 : 0;
  }
  return open;
}

Fixed cannon_bearing(const Equipment& cannon, Fixed angle, Fixed heading) {
  return heading + (cannon.to_port() ? kHalfPi : -kHalfPi) + angle;
}

Drive oar_drive(int oars, int port, int starboard, Fixed rudder) {
  if (oars == 0) return {.rotation = rudder};
  return {Fixed(kFullOarSpeed * (port + starboard)) / oars, kPi * (starboard - port) / oars + rudder};
}

Work work_deck(const ShipDesign& design, Deck& deck, std::span<const Action> actions, const DeckRules& rules) {
  Shift shift(design, deck, rules);
  for (int type = 0; type < static_cast<int>(Action::Kind::count); ++type) {
    for (const Action& action : actions) {
      if (static_cast<int>(action.type) != type) continue;
      const Deed deed = shift.attempt(action);
      if (rules.deeds != nullptr) rules.deeds->push_back(deed);
    }
  }
  Work work = std::move(shift.work);
  work.drive = oar_drive(design.count(Equipment::Kind::oar), work.port_oars, work.starboard_oars, work.rudder);
  work.drive.sail = Fixed(open_sails(design, deck)) / std::max(design.count(Equipment::Kind::sail), 1);
  return work;
}

}  // namespace ludo::regatta
