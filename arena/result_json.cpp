#include "arena/result_json.h"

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

Json match_json(const Ledger& ledger) {
  Json line{{"game", ledger.header().setup.game}, {"seed", 0}, {"steps", 0}, {"hash", ""}, {"finished", false}};
  Json& seats = line["seats"] = Json::array();
  for (const SeatHolder& seat : ledger.header().seats) seats.push_back({{"name", seat.name}, {"player", seat.player}});
  update_match_json(line, ledger);
  return line;
}

void update_match_json(Json& line, const Ledger& ledger) {
  using namespace std::string_view_literals;  // A plain literal would be copied into a string to look it up.
  line["seed"sv] = ledger.header().setup.seed;
  line["steps"sv] = ledger.match().step();
  line["hash"sv].get_ref<std::string&>() = to_string(ledger.match().hash());
  line["finished"sv] = ledger.match().is_over();
  const std::vector<Standing> standings = ledger.standings();
  for (const Seat seat : SeatSet::first(ledger.match().seats())) {
    Json& result = line["seats"sv][seat];
    result["rank"sv] = standings[seat].rank;
    result["score"sv] = standings[seat].score ? Json(*standings[seat].score) : Json();
    result.erase("fault"sv);
    if (ledger.seat(seat).fault) result["fault"sv] = ledger.seat(seat).fault_reason;
  }
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ludo
