#include <limits>

#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

std::optional<Seat> seat_of(Empire empire) {
  return is_human(empire) ? std::optional<Seat>(index_of(empire)) : std::nullopt;
}

MoveLine tell(const Launched& launched) {
  const Fleet& fleet = launched.fleet;
  return {i18n("%1 sends %2 from %3 to %4, due in year %5", empire_name(fleet.owner), fleet.ships,
               star_name(fleet.from), star_name(fleet.to), date_of(fleet.arrival)),
          seat_of(fleet.owner)};
}

MoveLine tell(const Joined& joined) {
  const Fleet& fleet = joined.fleet;
  return {i18n("%1: %2 reinforces %3 with %4", date_of(fleet.arrival), empire_name(fleet.owner), star_name(fleet.to),
               fleet.ships),
          seat_of(fleet.owner)};
}

MoveLine tell(const Fought& fought) {
  const Battle& battle = fought.battle;
  const std::optional<Seat> seat = seat_of(is_human(battle.attacker) ? battle.attacker : battle.defender);
  if (battle.captured) {
    return {i18n("%1: %2 takes %3 (%4), %5 against %6, %7 left", date_of(battle.tick), empire_name(battle.attacker),
                 star_name(battle.star), empire_name(battle.defender), battle.attackers, battle.defenders,
                 battle.survivors),
            seat, seat ? MoveLine::Mark::capture : MoveLine::Mark::none};
  }
  return {i18n("%1: %2 (%3) holds off %4, %5 against %6, %7 left", date_of(battle.tick), star_name(battle.star),
               empire_name(battle.defender), empire_name(battle.attacker), battle.defenders, battle.attackers,
               battle.survivors),
          seat};
}

MoveLine tell(const Taken& taken) {
  return {i18n("%1: %2 takes %3 (%4)", date_of(taken.tick), empire_name(taken.attacker), star_name(taken.star),
               empire_name(taken.defender)),
          seat_of(taken.attacker)};
}

MoveLine tell(const Fate& fate) {
  const Text who = empire_name(fate.empire);
  const std::optional<Seat> seat = seat_of(fate.empire);
  if (fate.kind == Fate::Kind::won) return {i18n("%1 wins", who), seat, MoveLine::Mark::victory};
  return {fate.kind == Fate::Kind::resigned ? i18n("%1 resigns", who) : i18n("%1 is wiped out", who), seat,
          MoveLine::Mark::elimination};
}

Result<Send> parse_send(std::string_view part) {
  const std::vector<std::string_view> words = split(part);
  if (words.size() != 4 || !same_word(words[0], "send")) {
    return Error("\"%1\" is not an order here: say send A K 20; send B K 5; end, or resign alone",
                 plain_line(part, 64));
  }
  const std::optional<StarId> from = parse_star(words[1]);
  const std::optional<StarId> to = parse_star(words[2]);
  if (!from || !to)
    return Error("\"%1\" is not a star: they are A to Z, then AA to AN", plain_line(words[from ? 2 : 1], 64));
  const std::optional<std::int64_t> ships = parse_integer(words[3]);
  if (!ships || *ships < 1 || *ships > std::numeric_limits<std::int32_t>::max()) {
    return Error("\"%1\" is not a number of ships: give a whole number from 1", plain_line(words[3], 64));
  }
  return Send{*from, *to, static_cast<std::int32_t>(*ships)};
}

}  // namespace

Text empire_name(Empire empire) {
  if (is_human(empire)) return SeatName{index_of(empire)};
  return empire == Empire::gubru ? i18n("Gubru") : empire == Empire::czin ? i18n("Czin") : i18n("Independent");
}

MoveLine note_of(const Event& event) {
  return std::visit([](const auto& happening) { return tell(happening); }, event);
}

Result<Order> Galax::parse_order(std::string_view words) {
  std::vector<std::string_view> parts;
  for (const std::string_view part : split(words, ";\r\n")) {
    if (!trim(part).empty()) parts.push_back(trim(part));
  }
  if (parts.size() == 1 && same_word(parts[0], "resign")) return Order{.resign = true};
  if (!parts.empty() && same_word(parts.back(), "end")) parts.pop_back();
  if (parts.size() > kSendsMax) return Error("at most %1 fleets may leave in a year", kSendsMax);
  Order order;
  for (const std::string_view part : parts) {
    const Result<Send> send = parse_send(part);
    LUDO_TRY(send);
    order.sends.push_back(*send);
  }
  return order;
}

std::string Galax::order_words(const Order& order) {
  std::string words;
  for (const Send& send : order.sends) {
    words += "send " + star_name(send.from) + " " + star_name(send.to) + " " + std::to_string(send.ships) + "; ";
  }
  return words + (order.resign ? "resign" : "end");
}

}  // namespace ludo::galax
