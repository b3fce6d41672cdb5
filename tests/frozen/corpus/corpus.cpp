#include "tests/frozen/corpus/corpus.h"

#include <algorithm>
#include <fstream>

#include "profiles/known_players.h"
#include "replays/sidecars/bot_log.h"
#include "replays/sidecars/step_notes.h"

namespace ludo::frozen {
namespace {

template <class T>
nlohmann::json or_null(const std::optional<T>& value) {
  return value ? nlohmann::json(*value) : nlohmann::json();
}

}  // namespace

std::vector<std::filesystem::path> releases_in(const std::filesystem::path& top) {
  std::vector<std::filesystem::path> releases;
  for (const std::filesystem::path& folder : std::filesystem::directory_iterator(top)) {
    if (parse_integer(folder.filename().native().substr(0, 1))) releases.push_back(folder);
  }
  std::ranges::sort(releases);
  return releases;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& top, std::string_view extension) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& release : releases_in(top)) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(release)) {
      const bool in_folders = *entry.path().lexically_relative(release).begin() == "folders";
      if (entry.path().extension() == extension && !in_folders) files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::filesystem::path record_path(std::filesystem::path path) {
  path += ".json";
  return path;
}

nlohmann::json read_record(const std::filesystem::path& path) {
  return nlohmann::json::parse(std::ifstream(record_path(path)));
}

nlohmann::json replay_record(const std::filesystem::path& file) {
  const Verification verification = verify_file(file);
  nlohmann::json record{{"verdict", verdict_name(verification.verdict)}};
  if (!verification.state) return record;
  const MatchState& state = *verification.state;
  record["match"] = to_string(match_id(state.header()));
  record["entries"] = state.entries();
  record["steps"] = state.match().step();
  record["hash"] = to_string(state.match().hash());
  for (const std::optional<std::uint32_t> step : verification.sealed_steps) record["sealed"].push_back(or_null(step));
  const std::vector<Standing> standings = state.standings();
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    record["seats"].push_back({state.header().seats[seat].name, standings[seat].rank, or_null(standings[seat].score)});
    for (const BotLogLine& line : read_bot_log(file, seat))
      record["logs"].push_back({seat, line.step, line.kind, line.text});
  }
  const Result<std::vector<StepNote>> notes = read_step_notes(file);
  if (!notes) return notes.error().str();
  for (const StepNote& note : *notes) record["notes"].push_back({note.step, note.text});
  return record;
}

nlohmann::json profile_record(const ProfileCard& card) {
  nlohmann::json record{{"name", card.details.name},
                        {"colour", card.details.colour},
                        {"email", card.details.email},
                        {"key", to_hex(card.key)},
                        {"locked", card.locked}};
  const KnownPlayers known(card.folder);
  for (const Machine& player : known.all()) record["known"][to_hex(player.key)] = player.name;
  return record;
}

}  // namespace ludo::frozen
