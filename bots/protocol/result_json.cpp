#include "bots/protocol/result_json.h"

#include "replays/analysis/visibility.h"

namespace ludo {

Json to_json(const Field& field) {
  Json json;
  switch (field.kind) {
    case Field::Kind::nothing:
      break;
    case Field::Kind::flag:
    case Field::Kind::number:
      return Json::parse(field.value);
    case Field::Kind::text:
      return field.value;
    case Field::Kind::list:
      json = Json::array();
      for (const Field& item : field.children) json.push_back(to_json(item));
      break;
    case Field::Kind::record:
      json = Json::object();
      for (const Field& part : field.children) json[part.name] = to_json(part);
  }
  return json;
}

Json match_json(const MatchState& state) {
  Json line{{"game", state.header().setup.game},         {"seed", 0}, {"steps", 0}, {"hash", ""}, {"finished", false},
            {"face_down", state.header().is_face_down()}};
  Json& seats = line["seats"] = Json::array();
  for (const SeatInfo& seat : state.header().seats)
    seats.push_back({{"name", seat.name}, {"player", seat.player.text()}});
  update_match_json(line, state);
  return line;
}

void update_match_json(Json& line, const MatchState& state) {
  using namespace std::string_view_literals;  // A plain literal would be copied into a string to look it up.
  const std::optional<std::uint64_t> seed = public_seed(state);
  line["seed"sv] = seed ? Json(*seed) : Json();
  line["steps"sv] = state.match().step();
  line["hash"sv].get_ref<std::string&>() = to_string(state.public_match().hash());
  line["finished"sv] = state.match().is_over();
  if (state.deal()) line["deal_checked"sv] = state.deal()->audit() && state.deal()->audit()->deal_checked;
  const std::vector<Standing> standings = state.standings();
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    Json& result = line["seats"sv][seat];
    result["rank"sv] = standings[seat].rank;
    result["score"sv] = standings[seat].score ? Json(*standings[seat].score) : Json();
    result["side"sv] = standings[seat].side;
    result["outcome"sv] = standings[seat].outcome ? Json(outcome_name(*standings[seat].outcome)) : Json();
    if (state.header().is_face_down()) {
      const MachineId machine = state.header().seats[seat].machine;
      result["cheated"sv] = state.cheats().contains(machine);
      result["withheld"sv] = state.machine(machine).withheld;
    }
    result.erase("setback"sv);
    if (standings[seat].setback) result["setback"sv] = setback_name(*standings[seat].setback);
    result.erase("fault"sv);
    if (state.seat(seat).fault) result["fault"sv] = state.seat(seat).fault_reason.str();
  }
  if (!state.match().game().traits.house_rivals || !state.match().is_over()) return;
  Json& house = line["house"sv] = Json::array();
  for (const HouseStanding& rival : state.match().house_standings())
    house.push_back({{"name", rival.name.str()}, {"rank", rival.rank}, {"score", rival.score}});
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ludo
