#include <fmt/format.h>

#include <algorithm>

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {
namespace {

Text rotation_text(const Text& who, Facing facing) {
  if (facing == Facing::north) return i18n("%1 turns north", who);
  if (facing == Facing::east) return i18n("%1 turns east", who);
  return facing == Facing::south ? i18n("%1 turns south", who) : i18n("%1 turns west", who);
}

Text hit_text(const Text& actor, const Text& target, const Event& event) {
  if (event.side == Side::front) return i18n("%1 hits %2 from the front for %3", actor, target, event.amount);
  if (event.side == Side::flank) return i18n("%1 hits %2 on the flank for %3", actor, target, event.amount);
  return i18n("%1 hits %2 in the back for %3", actor, target, event.amount);
}

using Words = std::span<const std::string_view>;

Result<Order> parse_lineup(Words words) {
  std::vector<std::string_view> names(words.begin(), words.end());
  if (words.size() == 1 && words[0].size() == kTeamSize) {
    names.clear();
    for (std::size_t i = 0; i < kTeamSize; ++i) names.push_back(words[0].substr(i, 1));
  }
  if (names.size() != kTeamSize) return Error("compose takes five classes, such as compose W S A M W");
  Lineup lineup{};
  for (std::size_t i = 0; i < kTeamSize; ++i) {
    const auto role = std::ranges::find_if(kClasses, [&](Class known) {
      return same_word(names[i], facts_of(known).word) || same_word(names[i], facts_of(known).word.substr(0, 1));
    });
    if (role == kClasses.end()) {
      return Error("\"%1\" is not a class: say warrior, sorcerer, archer or medic", plain_line(names[i], 64));
    }
    lineup[i] = *role;
  }
  return Order::compose(lineup);
}

/// Empty unless every word is a number that an order can hold.
std::vector<int> small_numbers(Words words) {
  std::vector<int> numbers;
  for (const std::string_view word : words) {
    const std::int64_t number = parse_integer(word).value_or(-1);
    if (number < 0 || number > UINT8_MAX) return {};
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

}  // namespace

Text class_name(Class role) {
  if (role == Class::warrior) return i18n("Warrior");
  if (role == Class::sorcerer) return i18n("Sorcerer");
  return role == Class::archer ? i18n("Archer") : i18n("Medic");
}

Text character_name(int id, Class role) {
  if (role == Class::warrior) return i18n("Warrior %1", id);
  if (role == Class::sorcerer) return i18n("Sorcerer %1", id);
  return role == Class::archer ? i18n("Archer %1", id) : i18n("Medic %1", id);
}

MoveLine Zelfa::move_line(const Setup& /*setup*/, const Event& event) {
  const Text actor = character_name(event.actor.id, event.actor.role);
  const Text target = character_name(event.target.id, event.target.role);
  const std::string_view team = team_letter(team_of_seat(event.seat));
  const auto member = [&](int i) { return class_name(event.lineup[i]); };
  switch (event.kind) {
    case Event::Kind::composed:
      return {i18n("Team %1 fields %2, %3, %4, %5 and %6", team, member(0), member(1), member(2), member(3), member(4)),
              event.seat};
    case Event::Kind::round_began:
      return {i18n("Round %1", event.amount)};
    case Event::Kind::moved:
      return {i18n("%1 moves to col. %2, row %3", actor, event.cells.back().x, event.cells.back().y), event.seat};
    case Event::Kind::rotated:
      return {rotation_text(actor, event.facing), event.seat};
    case Event::Kind::attacked:
      return {};
    case Event::Kind::missed:
      return {i18n("%1 attacks and hits nobody", actor), event.seat};
    case Event::Kind::hit:
      return {hit_text(actor, target, event), event.seat, MoveLine::Mark::hit};
    case Event::Kind::blocked:
      return {i18n("%1 attacks %2, who blocks", actor, target), event.seat};
    case Event::Kind::healed:
      return {i18n("%1 heals %2 by %3", actor, target, event.amount), event.seat};
    case Event::Kind::fell:
      return {i18n("%1 falls", target), event.seat, MoveLine::Mark::elimination};
    case Event::Kind::gave:
      return {i18n("%1 controls %2 from the next round", SeatName{event.seat}, target), event.seat};
    case Event::Kind::resigned:
      return {i18n("%1 resigns for team %2", SeatName{event.seat}, team), event.seat};
    case Event::Kind::capped:
      return {i18n("Round %1 was the last: survivors decide, then HP", event.amount)};
    case Event::Kind::won:
      return {i18n("Team %1 wins", team), event.seat, MoveLine::Mark::victory};
    case Event::Kind::drawn:
      break;
  }
  return {i18n("The battle is a draw"), std::nullopt, MoveLine::Mark::victory};
}

Result<Order> Zelfa::parse_order(std::string_view words) {
  const std::vector<std::string_view> parts = split(words, " \t\r\n,");
  const std::string verb = parts.empty() ? "" : ascii_lower(parts[0]);
  const Words rest = Words(parts).subspan(parts.empty() ? 0 : 1);
  const std::vector<int> numbers = small_numbers(rest);
  if (verb == "compose") return parse_lineup(rest);
  if (verb == "end" && rest.empty()) return Order();
  if (verb == "resign" && rest.empty()) return Order{Order::Kind::resign};
  if (verb == "attack" && rest.empty()) return Order::attack();
  if (verb == "attack" && numbers.size() == 2) return Order::fireball({numbers[0], numbers[1]});
  if (verb == "move" && numbers.size() == 2) return Order::move({numbers[0], numbers[1]});
  if (verb == "heal" && numbers.size() == 1) return Order::heal(numbers[0]);
  if (verb == "give" && numbers.size() == 2) return Order::give(numbers[0], numbers[1]);
  if (verb == "rotate" && rest.size() == 1) {
    if (const std::optional<Facing> facing = parse_facing(rest[0])) return Order::rotate(*facing);
  }
  return Error(
      "\"%1\" is not an order: say move X Y, rotate N/E/S/W, attack, attack X Y, heal ID, end, compose W S A M W, "
      "give ID SEAT or resign, with numbers from 0",
      plain_line(words, 64));
}

std::string Zelfa::order_words(const Order& order) {
  switch (order.kind) {
    case Order::Kind::move:
      return fmt::format("move {} {}", order.cell.x, order.cell.y);
    case Order::Kind::rotate:
      return fmt::format("rotate {}", facing_letter(order.facing));
    case Order::Kind::attack:
      return "attack";
    case Order::Kind::fireball:
      return fmt::format("attack {} {}", order.cell.x, order.cell.y);
    case Order::Kind::heal:
      return fmt::format("heal {}", order.id);
    case Order::Kind::give:
      return fmt::format("give {} {}", order.id, order.seat);
    case Order::Kind::resign:
      return "resign";
    case Order::Kind::compose: {
      std::string words = "compose";
      for (const Class role : order.lineup) words += fmt::format(" {}", facts_of(role).word);
      return words;
    }
    default:
      return "end";
  }
}

}  // namespace ludo::zelfa
