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
  const Header& header = ledger.header();
  Json json;
  json["game"] = header.setup.game;
  json["seed"] = header.setup.seed;
  json["steps"] = ledger.match().step();
  json["hash"] = to_string(ledger.match().hash());
  json["finished"] = ledger.match().is_over();
  Json& seats = json["seats"] = Json::array();
  for (const Standing& standing : ledger.standings()) {
    const auto seat = static_cast<Seat>(seats.size());
    Json& line = seats.emplace_back();
    line["name"] = header.seats[seat].name;
    line["player"] = header.seats[seat].player;
    line["rank"] = standing.rank;
    line["score"] = standing.score ? Json(*standing.score) : Json();
    if (ledger.seat(seat).fault) line["fault"] = ledger.seat(seat).fault_reason;
  }
  return json;
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ludo
