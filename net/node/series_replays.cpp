#include "net/node/series_replays.h"

#include "platform/files.h"

namespace ludo {

std::filesystem::path series_replay(const std::filesystem::path& record, const std::string& game, int number,
                                    int length) {
  const bool is_device = file_exists(record) && check_unused(record);
  if (length == 1 || record.empty() || is_device) return record;
  std::filesystem::path file = record.has_extension() ? record : record / (game + ".replay");
  return file.replace_filename(file.stem().string() + "-" + std::to_string(number) + file.extension().string());
}

Result<void> check_series_replays(const std::filesystem::path& record, const std::string& game, const Series& series) {
  for (int number = series.number(); number <= series.length() && !record.empty(); ++number)
    LUDO_TRY(check_unused(series_replay(record, game, number, series.length())));
  return {};
}

std::filesystem::path record_behind(const Profile& profile, std::filesystem::path replay, const Series& series) {
  const std::string stem = replay.stem().string();
  const std::string number = "-" + std::to_string(series.number());
  if (series.length() == 1 || !stem.ends_with(number) || replay.parent_path() == profile.replays_folder()) return {};
  return replay.replace_filename(stem.substr(0, stem.size() - number.size()) + replay.extension().string());
}

}  // namespace ludo
