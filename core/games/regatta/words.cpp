#include <fmt/format.h>

#include <algorithm>

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

constexpr std::array<const char*, 9> kActionWords{"move",  "oar", "lift",   "lower", "turn",
                                                  "watch", "aim", "reload", "fire"};
constexpr std::array<const char*, 10> kOutcomeCodes{
    "PLAYING",        "FINISHED",    "SURVIVED",         "NOT_FINISHED",
    "DESTROYED_SHIP", "RESIGNED",    "NO_VALID_COCKPIT", "GENERIC_CLIENT_ERROR",
    "OUT_OF_TIME",    "INVALID_JSON"};

bool read_whole(std::string_view word, std::int32_t& number) {
  const std::optional<std::int64_t> value = parse_integer(word);
  if (!value || !std::in_range<std::int32_t>(*value)) return false;
  number = static_cast<std::int32_t>(*value);
  return true;
}

std::optional<Action> parse_action(const std::vector<std::string_view>& parts) {
  const auto* const word =
      std::ranges::find_if(kActionWords, [&](const char* known) { return same_word(known, parts[0]); });
  if (word == kActionWords.end()) return std::nullopt;
  Action action{.type = static_cast<Action::Kind>(word - kActionWords.begin())};
  const bool moves = action.type == Action::Kind::move;
  if (std::ssize(parts) != (moves ? 4 : action.has_angle() ? 3 : 2) || !read_whole(parts[1], action.sailor))
    return std::nullopt;
  if (moves && !(read_whole(parts[2], action.dx) && read_whole(parts[3], action.dy))) return std::nullopt;
  if (!action.has_angle()) return action;
  const std::optional<Fixed> angle = parse_fixed(parts[2]);
  if (!angle) return std::nullopt;
  action.angle = *angle;
  return action;
}

}  // namespace

const char* outcome_code(ShipStatus outcome) {
  return kOutcomeCodes.at(static_cast<std::size_t>(outcome));
}

std::string action_words(const Action& action) {
  std::string words = fmt::format("{} {}", kActionWords.at(static_cast<std::size_t>(action.type)), action.sailor);
  if (action.type == Action::Kind::move) words += fmt::format(" {} {}", action.dx, action.dy);
  if (action.has_angle()) words += " " + to_string(action.angle);
  return words;
}

Result<Order> Regatta::parse_order(std::string_view words) {
  const std::vector<std::string_view> all = split(words);
  if (all.size() == 1 && same_word(all[0], "wait")) return Order();
  if (all.size() == 1 && same_word(all[0], "resign")) return Order{.quit = ShipStatus::resigned};
  for (int fault = 0; fault < static_cast<int>(Fault::count); ++fault) {
    const Order order = fault_order(static_cast<Fault>(fault));
    if (all.size() == 2 && same_word(all[0], "fault") && same_word(all[1], outcome_code(order.quit))) return order;
  }
  Order order;
  for (const std::string_view phrase : split(words, ";,\n")) {
    const std::vector<std::string_view> parts = split(phrase);
    if (parts.empty()) continue;
    const std::optional<Action> action = parse_action(parts);
    if (!action) {
      return Error(
          "\"%1\" is not an action: say move SAILOR DX DY, turn or aim SAILOR ANGLE, or oar, lift, lower, watch, "
          "reload or fire SAILOR",
          plain_line(trim(phrase), 64));
    }
    order.actions.push_back(*action);
  }
  if (order.actions.empty()) return Error("the order is empty: say wait, resign, or actions such as oar 0; oar 1");
  return order;
}

std::string Regatta::order_words(const Order& order) {
  if (order.quit == ShipStatus::resigned) return "resign";
  if (order.quit != ShipStatus::playing) return fmt::format("fault {}", outcome_code(order.quit));
  std::vector<std::string> phrases;
  phrases.reserve(order.actions.size());
  for (const Action& action : order.actions) phrases.push_back(action_words(action));
  return phrases.empty() ? "wait" : join(phrases, "; ");
}

}  // namespace ludo::regatta
