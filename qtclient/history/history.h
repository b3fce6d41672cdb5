#pragma once

#include <functional>

#include "core/rules/standing.h"
#include "profiles/profile.h"

namespace ludo {

/// Matches that the player ended ahead, level and behind.
struct Tally {
  std::string game;  // In a tally by game.
  std::string name;  // In a tally by opponent; for a built-in bot, such as "bot:best".
  std::string key;   // The opponent's, in hex; empty for a built-in bot.
  int won = 0;
  int drawn = 0;
  int lost = 0;

  int played() const { return won + drawn + lost; }
};

struct PastMatch {
  std::filesystem::path file;
  std::string game;
  std::int64_t date = 0;
  std::uint32_t steps = 0;
  bool finished = false;
  bool took_part = false;          // Their key is in it, so they can resume it.
  std::optional<Outcome> outcome;  // Once it is finished, if the player had a seat of their own.
  int rank = 0;
  int sides = 0;
  std::vector<std::string> allies;
  std::vector<std::string> others;  // The names in the remaining seats.
};

struct History {
  enum class Storage : std::uint8_t { on_disk, newer_schema, unwritable };

  Storage storage = Storage::on_disk;  // Otherwise the index was made in memory, for this once.
  int files_waiting = 0;               // Not yet read, for lack of time.
  int files_unusable = 0;
  int match_count = 0;
  std::vector<PastMatch> matches;  // The latest first.
  std::vector<Tally> by_game;      // Always of every game.
  std::vector<Tally> by_opponent;
};

struct HistoryQuery {
  std::string game;  // Empty: all.
  int matches_max = 50;
  /// Asked after each replay that is read. The rest then wait for the next call.
  std::function<bool()> out_of_time = [] { return false; };
};

inline std::filesystem::path history_file(const Profile& profile) {
  return profile.folder / "history.sqlite";
}

/// Brings the index up to date with the profile's replays, and reads it. An index that is lost, damaged or older is
/// made again; a newer one is left untouched. It plays through each new file: call it off the window's thread.
Result<History> read_history(const Profile& profile, const HistoryQuery& query = {});

}  // namespace ludo
