#include "bots/protocol/protocol.h"
#include "bots/protocol/result_json.h"
#include "formats/common/shallow_json.h"

namespace ludo {
namespace {

std::string common_question(const AnyMatch& match, Seat seat, bool /*first*/) {
  Json question;
  question["game"] = match.game().name;
  question["seat"] = seat;
  question["step"] = match.step();
  question["view"] = to_json(match.view_fields(Viewpoint::of(seat)));
  Json& legal = question["legal"] = Json::array();
  for (const Bytes& order : match.candidate_orders(seat)) legal.push_back(*match.order_words(order));
  question["seats"] = match.seats();
  return json_line(question) + "\n";
}

Result<Bytes> read_common_answer(const AnyMatch& match, std::string_view line) {
  const Result<nlohmann::json> answer = parse_shallow_json(line);
  if (!answer && nlohmann::json::accept(line)) return answer.error();
  if (!answer) return Error("this line is not JSON: %1", plain_line(line, 120));
  const auto order = answer->find("order");
  if (order == answer->end()) return Error("this line is not an object with an \"order\": %1", plain_line(line, 120));
  if (order->is_string()) return match.parse_order(order->get_ref<const std::string&>());
  if (!order->is_array() || !std::all_of(order->begin(), order->end(), std::mem_fn(&nlohmann::json::is_string))) {
    return Error("\"order\" must be a string, or an array of strings: %1", plain_line(line, 120));
  }
  return match.parse_order(join(order->get<std::vector<std::string>>(), "; "));
}

}  // namespace

const Protocol& common_protocol() {
  static constexpr Protocol kProtocol{common_question, read_common_answer, R"({"order":"WORDS"})"};
  return kProtocol;
}

}  // namespace ludo
