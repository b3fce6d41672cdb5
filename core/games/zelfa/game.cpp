#include "core/games/zelfa/zelfa.h"
#include "core/rules/match.h"

namespace ludo::zelfa {
namespace {

using Control = std::array<Seat, kCharacters>;

Control dealt_control(int seats) {
  Control control{};
  for (int id = 0; id < kCharacters; ++id) {
    const int team_seats = (seats + 1 - team_of(id)) / kTeams;
    control[id] = static_cast<Seat>(id % kTeamSize % team_seats * kTeams + team_of(id));
  }
  return control;
}

Result<Control> parse_control(std::string_view list, int seats) {
  const std::vector<std::string_view> items = split(list, ",; ");
  if (items.size() != kCharacters) {
    return Error("the option control lists %1 seats: it needs one for each of the 10 characters", items.size());
  }
  Control control{};
  for (int id = 0; id < kCharacters; ++id) {
    const std::int64_t seat = parse_integer(items[id]).value_or(-1);
    if (seat < 0 || seat >= seats) {
      return Error("the option control gives character %1 to \"%2\", but the seats are 0 to %3", id, items[id],
                   seats - 1);
    }
    control[id] = static_cast<Seat>(seat);
    if (team_of_seat(control[id]) != team_of(id)) {
      return Error("the option control gives character %1 to seat %2, but 0 to 4 need even seats and 5 to 9 odd ones",
                   id, seat);
    }
  }
  return control;
}

OptionSpec damage_option(std::string key, Text label, Text help) {
  return {
      .key = std::move(key), .preset = "3", .least = 1, .most = 13, .label = std::move(label), .help = std::move(help)};
}

}  // namespace

Game Zelfa::describe() {
  return {
      .name = "zelfa",
      .title = i18n("Zelfa"),
      .summary = i18n("Lead five heroes across the field, use cover, watch your back, and bring the other team down."),
      .seats_min = kTeams,
      .seats_max = kCharacters,
      .seats_usual = kTeams,
      .options = {{.key = "teams",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "standard",
                   .choices = {"standard", "free"},
                   .label = i18n("Teams"),
                   .help = i18n("A standard team has one of each class and a free choice. A free team is anything but "
                                "five Medics.")},
                  turn_seconds_option("45", 10, 300),
                  {.key = "rounds",
                   .preset = "30",
                   .least = 1,
                   .most = 200,
                   .label = i18n("Rounds"),
                   .help = i18n("After the last round, more living characters win, then more HP.")},
                  damage_option("sword_damage", i18n("Sword damage"), i18n("The HP that a Warrior's hit takes.")),
                  damage_option("fireball_damage", i18n("Fireball damage"),
                                i18n("The HP that a Sorcerer's hit takes.")),
                  damage_option("arrow_damage", i18n("Arrow damage"), i18n("The HP that an Archer's hit takes.")),
                  {.key = "control",
                   .kind = OptionSpec::Kind::text,
                   .label = i18n("Who controls whom"),
                   .help = i18n("The seat of each of the 10 characters, such as 0,0,0,2,2,1,1,1,1,1. Left empty, each "
                                "team's characters are dealt round its seats.")}},
      .progress_label = i18n("Team HP"),
      .read_maps = read_maps,
  };
}

Result<Setup> Zelfa::prepare(int seats, const OptionValues& options, ByteView map) {
  Result<Map> field = decode_map(map);
  LUDO_TRY(field);
  const std::string& listed = options.text("control");
  const Result<Control> control = listed.empty() ? dealt_control(seats) : parse_control(listed, seats);
  LUDO_TRY(control);
  return Setup{
      .map = std::make_shared<const Map>(*std::move(field)),
      .seats = seats,
      .free_teams = options.text("teams") == "free",
      .rounds = options.number("rounds"),
      .turn_seconds = options.number("turn_seconds"),
      .damage = {options.number("sword_damage"), options.number("fireball_damage"), options.number("arrow_damage"), 0},
      .control = *control};
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::zelfa
