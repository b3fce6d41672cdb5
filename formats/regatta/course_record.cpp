#include "formats/regatta/course_record.h"

#include <algorithm>
#include <map>

#include "formats/regatta/course_json.h"
#include "formats/regatta/course_messages.h"

namespace ludo::regatta {
namespace {

constexpr std::string_view kStampPattern = "0000-00-00 00:00:00,000 [";
constexpr std::size_t kLevelBytesMax = 6;
constexpr std::size_t kMessageBytesMax = std::size_t{4} * 1024 * 1024;

bool is_stamp(std::string_view text) {
  return std::ranges::equal(text, kStampPattern, [](char found, char wanted) {
    return wanted == '0' ? found >= '0' && found <= '9' : found == wanted || (wanted == ',' && found == '.');
  });
}

/// Where the next entry starts: not always on a line of its own, since a bot's print may lack its line end.
std::size_t find_entry(std::string_view text, std::size_t from) {
  const std::size_t lead = kStampPattern.size() - 1;
  for (std::size_t at = text.find('[', from + lead); at != std::string_view::npos; at = text.find('[', at + 1)) {
    const bool has_level = text.substr(at + 1, kLevelBytesMax).find(']') != std::string_view::npos;
    if (has_level && is_stamp(text.substr(at - lead, lead + 1))) return at - lead;
  }
  return text.size();
}

RecordedResult read_result(std::string_view item) {
  const std::size_t equals = std::min(item.rfind('='), item.size());
  RecordedResult result{std::string(trim(item.substr(0, equals)))};
  const std::string_view code = trim(item.substr(std::min(equals + 1, item.size())));
  // Older logs give these as -1, -2 and so on.
  constexpr std::array kFailures{ShipStatus::crashed,   ShipStatus::out_of_time,   ShipStatus::bad_reply,
                                 ShipStatus::destroyed, ShipStatus::never_started, ShipStatus::not_finished};
  const std::optional<std::int64_t> number = parse_integer(code);
  for (int i = 0; i < std::ssize(kFailures); ++i) {
    if (number == -1 - i || code == outcome_code(kFailures[i])) result.outcome = kFailures[i];
  }
  if (number >= 0 && number <= kTurnsMax) return {result.team, ShipStatus::finished, static_cast<int>(*number)};
  return result;
}

class RecordReader {
 public:
  /// `entry` is what follows the level, with whatever bots printed after it.
  Result<void> read(std::string_view entry, bool is_last) {
    const std::string_view line = trim(entry.substr(0, entry.find_first_of("\r\n")));
    if (line.ends_with(" - initGame") || line.ends_with(" - nextRound")) {
      announced_ = line;
    } else if (!announced_.empty() && line.starts_with('{')) {
      return read_message(line, std::exchange(announced_, {}), is_last);
    } else if (constexpr std::string_view kReply = "Player response:"; line.starts_with(kReply)) {
      read_response(entry.substr(kReply.size(), kReplyBytesMax), is_last);
    } else if (constexpr std::string_view kScores = "Game scores: {";
               line.starts_with(kScores) && line.ends_with('}')) {
      const std::string_view items =
          line.substr(kScores.size(), std::min(line.size() - kScores.size() - 1, kMapBytesMax));
      record.results.clear();
      for (const std::string_view item : split(items, ",")) record.results.push_back(read_result(item));
    }
    return {};
  }

  CourseRecord record;

 private:
  struct Bot {
    std::string_view id;
    int first_sailor = 0;
  };

  Result<void> read_message(std::string_view text, std::string_view announcement, bool is_last) {
    if (text.size() > kMessageBytesMax) return Error("the message is longer than %1 bytes", kMessageBytesMax);
    const Result<nlohmann::json> message = parse_shallow_json(text, Trailing::ignored);
    if (!message && is_last) return {};  // The log was cut short here.
    LUDO_TRY(message);
    const std::string_view id = announcement.substr(0, announcement.rfind(" - "));
    const auto seat = static_cast<std::size_t>(std::ranges::find(bots_, id, &Bot::id) - bots_.begin());
    try {
      const JsonPlace place(*message, nullptr);
      return announcement.ends_with("initGame") ? read_start(place, id) : read_turn(place, seat);
    } catch (const JsonFault& fault) {
      return fault.error;
    }
  }

  Result<void> read_start(const JsonPlace& message, std::string_view id) {
    if (asked_) return Error("a second game starts here: give each game a file of its own");
    if (bots_.size() == kShipsMax) return Error("the game has more than %1 ships", kShipsMax);
    const JsonPlace ship = message.required("ship");
    const std::vector<JsonPlace> sailors = message.required("sailors").items(kCrewMax);
    if (bots_.empty()) {
      read_goal(message.required("goal"), record.map);
      record.map.ship = read_design(ship);
      record.map.ship.crew = static_cast<int>(sailors.size());
      record.ship_count = message["shipCount"].whole();
    }
    bots_.push_back({id, sailors.empty() ? 0 : INT32_MAX});
    for (const JsonPlace& sailor : sailors)
      bots_.back().first_sailor = std::min(bots_.back().first_sailor, sailor["id"].whole());
    record.ships.push_back({ship["name"].text()});
    record.map.starts.push_back(read_pose(ship.required("position")));
    return {};
  }

  Result<void> read_turn(const JsonPlace& message, std::size_t seat) {
    if (seat == bots_.size()) return Error("this bot had no initGame message: the start of the log is missing");
    std::vector<RecordedTurn>& turns = record.ships[seat].turns;
    if (turns.size() == kTurnsMax) return Error("the game has more than %1 turns", kTurnsMax);
    const JsonPlace ship = message.required("ship");
    turns.push_back({read_pose(ship.required("position")), ship["life"].whole(), read_wind(message["wind"])});
    if (!asked_) record.map.wind = turns.back().wind;
    asked_ = seat;

    // A map may hold the same stream twice, so what is new is judged by how often one message lists it.
    std::map<std::string, int> listed;
    for (const JsonPlace& entity : message["visibleEntities"].items(kSeaEntitiesMax + kShipsMax)) {
      if (entity.required("type").text() == "ship") continue;
      const std::string key = entity.value().dump();
      if (++listed[key] <= charted_[key]) continue;
      ++charted_[key];
      record.map.sea.push_back(read_sea_entity(entity));
    }
    if (record.map.sea.size() > kSeaEntitiesMax)
      return Error("the sea has more than %1 reefs and streams", kSeaEntitiesMax);
    return {};
  }

  void read_response(std::string_view text, bool is_last) {
    if (!asked_ || record.ships[*asked_].turns.back().reply) return;
    const Result<nlohmann::json> reply = parse_shallow_json(text, Trailing::ignored);
    if (!reply && is_last) return;
    Result<Order> order = reply ? read_actions(*reply) : Result<Order>(reply.error());
    if (order) {
      const std::int64_t shift =
          static_cast<std::int64_t>(*asked_) * record.map.ship.crew - bots_[*asked_].first_sailor;
      for (Action& action : order->actions) {
        action.sailor =
            static_cast<std::int32_t>(std::clamp<std::int64_t>(action.sailor + shift, INT32_MIN, INT32_MAX));
      }
    }
    record.ships[*asked_].turns.back().reply = std::move(order);
  }

  std::vector<Bot> bots_;
  std::string_view announced_;        // "ID - nextRound", until its message has come.
  std::optional<std::size_t> asked_;  // The ship that was last sent a turn.
  std::map<std::string, int> charted_;
};

}  // namespace

Result<CourseRecord> read_course_record(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return Error("the log is saved as UTF-16: save it as UTF-8");
  RecordReader reader;
  for (std::size_t start = find_entry(text, 0); start < text.size();) {
    const std::size_t body = text.find(']', start) + 1;
    const std::size_t end = find_entry(text, body);
    const Result<void> read = reader.read(trim(text.substr(body, end - body)), end == text.size());
    if (!read) return Error("line %1: %2", std::ranges::count(text.substr(0, start), '\n') + 1, read.error().text());
    start = end;
  }
  if (reader.record.ships.empty()) {
    return Error(
        "this is not a log of the regatta course's referee: it has no entry \"ID - initGame\" with its message");
  }
  return std::move(reader.record);
}

}  // namespace ludo::regatta
