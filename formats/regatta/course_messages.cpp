#include "formats/regatta/course_messages.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numbers>

#include "formats/regatta/course_json.h"

namespace ludo::regatta {
namespace {

constexpr std::array<const char*, 9> kActionTypes{"MOVING",    "OAR", "LIFT_SAIL", "LOWER_SAIL", "TURN",
                                                  "USE_WATCH", "AIM", "RELOAD",    "FIRE"};

template <class Items, class Write>
std::string list_json(const Items& items, const Write& write) {
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const auto& item : items) parts.push_back(write(item, parts.size()));
  return "[" + join(parts, ",") + "]";
}

std::string position_json(const Pose& pose) {
  return fmt::format(R"("position":{{"x":{},"y":{},"orientation":{}}})", java_real(pose.x), java_real(pose.y),
                     java_real(pose.orientation));
}

std::string shape_json(const Shape& shape) {
  if (shape.type == Shape::Kind::circle) {
    return fmt::format(R"("shape":{{"type":"circle","radius":{}}})", java_real(shape.radius));
  }
  if (shape.type == Shape::Kind::rectangle) {
    return fmt::format(R"("shape":{{"type":"rectangle","width":{},"height":{},"orientation":{}}})",
                       java_real(shape.width), java_real(shape.height), java_real(shape.orientation));
  }
  const std::string vertices = list_json(shape.vertices, [](Vec2 vertex, std::size_t /*place*/) {
    return fmt::format(R"({{"x":{},"y":{}}})", java_real(vertex.x), java_real(vertex.y));
  });
  return fmt::format(R"("shape":{{"type":"polygon","vertices":{},"orientation":{}}})", vertices,
                     java_real(shape.orientation));
}

std::string hull_json(const ShipDesign& design) {
  return shape_json({.type = Shape::Kind::rectangle, .width = Fixed(design.width), .height = Fixed(design.length)});
}

std::string area_json(const Area& area) {
  std::string fields = position_json(area.position) + "," + shape_json(area.shape);
  if (area.type == Area::Kind::checkpoint) return "{" + fields + "}";
  if (area.type == Area::Kind::stream) fields += R"(,"strength":)" + java_real(area.strength);
  return fmt::format(R"({{"type":"{}",{}}})", field_of(area.type).value, fields);
}

std::string own_ship_json(const View& view) {
  const ShipDesign& design = view.course->ship;
  const ShipView& ship = view.own();
  const std::string equipment = list_json(design.equipment, [&](const Equipment& item, std::size_t place) {
    const Gear& gear = ship.deck->gear[place];
    std::string state;
    if (item.type == Equipment::Kind::sail) state = fmt::format(R"(,"openned":{})", gear.ready);
    if (item.type == Equipment::Kind::cannon)
      state = fmt::format(R"(,"loaded":{},"angle":{})", gear.ready, java_real(gear.angle));
    return fmt::format(R"({{"x":{},"y":{},"type":"{}"{}}})", item.cell.x, item.cell.y, field_of(item.type).value,
                       state);
  });
  return fmt::format(R"({{"type":"ship",{},"name":{},"deck":{{"width":{},"length":{}}},"entities":{},"life":{},{}}})",
                     position_json(ship.position), nlohmann::json(design.name).dump(), design.width, design.length,
                     equipment, ship.life, hull_json(design));
}

/// As the referee's JSON library reads an int: it drops a number's fraction, but not a string's.
std::int32_t read_java_int(const JsonPlace& place) {
  if (!place.present()) return 0;
  const std::optional<double> number = number_in(place.value());
  const bool well_formed = number && (place.value().is_number() || parse_integer(trim(place.text())));
  if (!well_formed || *number < INT32_MIN || *number > INT32_MAX) {
    throw JsonFault{Error("%1 is %2: it must be a whole number", place.path(), place.shown())};
  }
  return static_cast<std::int32_t>(*number);
}

/// An angle that is out of range, however little or much, stays so. That includes the string "NaN".
Fixed read_swing(const JsonPlace& place) {
  if (!place.present()) return {};
  const std::optional<double> number = number_in(place.value());
  if (!number) throw JsonFault{Error("%1 is %2: it must be a number of radians", place.path(), place.shown())};
  if (std::abs(*number) <= std::numbers::pi / 4) return to_fixed(*number);
  const Fixed size = std::max(to_fixed(std::fmin(std::abs(*number), kAngleMax)), kSwingMax + Fixed::from_raw(1));
  return *number < 0 ? -size : size;
}

Action read_action(const JsonPlace& place) {
  const JsonPlace type = place.required("type");
  const std::size_t kind = type.choice(kActionTypes);
  if (type.text() != kActionTypes[kind]) {
    throw JsonFault{Error("%1 is %2: it must be spelt %3", type.path(), type.shown(), kActionTypes[kind])};
  }
  Action action{.type = static_cast<Action::Kind>(kind), .sailor = read_java_int(place["sailorId"])};
  if (action.type == Action::Kind::move) {
    action.dx = read_java_int(place["xdistance"]);
    action.dy = read_java_int(place["ydistance"]);
  }
  if (action.has_angle()) action.angle = read_swing(place[action.type == Action::Kind::turn ? "rotation" : "angle"]);
  return action;
}

}  // namespace

std::string java_real(Fixed value) {
  const double number = to_double(value);
  const bool plain = number == 0 || (std::abs(number) >= 1e-3 && std::abs(number) < 1e7);
  if (plain) return to_string(value) + (value % Fixed(1) == Fixed() ? ".0" : "");
  std::array<char, 32> buffer{};
  const std::string_view text(
      buffer.data(),
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, std::chars_format::scientific).ptr);
  const std::vector<std::string_view> parts = split(text, "e");
  return fmt::format("{}{}E{}", parts[0], parts[0].find('.') == std::string_view::npos ? ".0" : "",
                     *parse_integer(parts[1]));
}

std::string init_game_message(const View& view) {
  const Course& course = *view.course;
  std::string goal = fmt::format(R"("mode":"{}")", field_of(course.mode).value);
  if (course.mode == Mode::regatta) {
    goal += R"(,"checkpoints":)" +
            list_json(course.checkpoints, [](const Area& area, std::size_t /*place*/) { return area_json(area); });
  }
  const Deck& deck = *view.own().deck;
  const std::string sailors = list_json(deck.sailors, [&](Cell cell, std::size_t place) {
    return fmt::format(R"({{"x":{0},"y":{1},"id":{2},"name":"Sailor {2}"}})", cell.x, cell.y,
                       deck.first_sailor + place);
  });
  return fmt::format(R"({{"goal":{{{}}},"ship":{},"sailors":{},"shipCount":{}}})", goal, own_ship_json(view), sailors,
                     view.ships.size());
}

std::string next_round_message(const View& view) {
  std::vector<std::string> visible;
  for (const Charted& charted : view.sea) {
    if (charted.in_sight) visible.push_back(area_json(*charted.feature));
  }
  for (const ShipView& ship : view.ships) {
    if (&ship == &view.own() || !ship.in_sight || !ship.at_sea) continue;
    visible.push_back(fmt::format(R"({{"type":"ship",{},"life":{},{}}})", position_json(ship.position), ship.life,
                                  hull_json(view.course->ship)));
  }
  return fmt::format(R"({{"ship":{},"visibleEntities":[{}],"wind":{{"orientation":{},"strength":{}}}}})",
                     own_ship_json(view), join(visible, ","), java_real(view.wind.orientation),
                     java_real(view.wind.strength));
}

std::string reply_message(std::span<const Action> actions) {
  return list_json(actions, [](const Action& action, std::size_t /*place*/) {
    std::string more;
    if (action.type == Action::Kind::move)
      more = fmt::format(R"(,"xdistance":{},"ydistance":{})", action.dx, action.dy);
    if (action.has_angle()) {
      // With every digit: the shortest form of a full swing may be more than pi / 4, which is out of range.
      more = fmt::format(R"(,"{}":{})", action.type == Action::Kind::turn ? "rotation" : "angle",
                         static_cast<double>(action.angle.raw()) / static_cast<double>(Fixed::kOne));
    }
    return fmt::format(R"({{"sailorId":{},"type":"{}"{}}})", action.sailor,
                       kActionTypes.at(static_cast<std::size_t>(action.type)), more);
  });
}

Result<Order> read_actions(const nlohmann::json& reply) {
  if (!reply.is_array()) return Error("the reply must be a JSON array of actions, such as [] for none");
  if (reply.size() > kActionsMax) return Error("the reply has %1 actions: the limit is %2", reply.size(), kActionsMax);
  Order order;
  try {
    for (const JsonPlace& item : JsonPlace(reply, nullptr).items(kActionsMax))
      order.actions.push_back(read_action(item));
  } catch (const JsonFault& fault) {
    return fault.error;
  }
  return order;
}

Result<Order> read_reply(std::string_view text) {
  if (text.size() > kReplyBytesMax) return Error("the reply is longer than %1 bytes", kReplyBytesMax);
  const Result<nlohmann::json> reply = parse_shallow_json(text);
  LUDO_TRY(reply);
  return read_actions(*reply);
}

}  // namespace ludo::regatta
