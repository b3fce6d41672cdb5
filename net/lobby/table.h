#pragma once

// What the people at a table keep from one match to the next.

#include "core/log/match_state.h"

namespace ludo {

inline constexpr std::size_t kTableChatLines = 50;
inline constexpr std::size_t kSeriesMatchesMax = 100;

struct ChatLine {
  enum class Kind : std::uint8_t { said, said_watching, left, back, count };

  std::string name;
  std::string text;  // Empty for someone who has left or is back.
  Kind kind = Kind::said;

  Text words() const;
  bool operator==(const ChatLine&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(text), CEREAL_NVP(kind));
  }
};

struct SeriesMap {
  std::string name;
  Bytes bytes;

  bool operator==(const SeriesMap&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(bytes));
  }
};

/// Where a match stands in a series, which has one match on each of its maps. A lone match is a series of one.
struct Series {
  std::uint8_t played = 0;  // Before this match.
  std::vector<SeriesMap> to_come;

  int number() const { return played + 1; }
  int length() const { return number() + static_cast<int>(to_come.size()); }
  bool operator==(const Series&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(played), CEREAL_NVP(to_come));
  }
};

/// Refuses a series that is too long, or too large to send with `setup`, which is that of its present match.
Result<void> check_series(const MatchSetup& setup, const Series& series);

/// One player's running score: a point for a win, and half a point for a draw.
struct Score {
  PublicKey key{};  // Of the player's machine.
  std::string name;
  std::uint32_t half_points = 0;

  /// Such as "Bot 2 (1½)".
  std::string words() const;
  bool operator==(const Score&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(key), CEREAL_NVP(name), CEREAL_NVP(half_points));
  }
};

struct Table {
  std::vector<ChatLine> chat;    // The latest lines.
  std::uint32_t chat_lines = 0;  // Of all time.
  std::optional<Hash> last_match;
  std::vector<Score> scores;
  Series series;

  void add_line(ChatLine line);
  /// Counts a match whose game is over.
  void add_result(const MatchState& state);
  Score score_of(const Header& header, Seat seat) const;

  bool operator==(const Table&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(chat), CEREAL_NVP(chat_lines), CEREAL_NVP(last_match), CEREAL_NVP(scores), CEREAL_NVP(series));
  }
};

/// For one that comes from another machine, or from a file.
Result<void> check_table(const MatchSetup& setup, const Table& table);

/// A table bans hints with a label in each header, so the rules and their hashes know nothing of it.
Option no_hints_label();
bool allows_hints(const Header& header);

}  // namespace ludo
