#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/strings.h"
#include "core/rules/any_match.h"
#include "core/rules/options.h"

namespace ludo {

inline constexpr std::size_t kMapBytesMax = std::size_t{512} * 1024;

/// Everything that decides a match, other than its orders.
struct MatchSetup {
  std::string game;
  std::uint16_t rules_version = 0;
  std::uint8_t seats = 0;
  std::vector<Option> options;  // As normalize_options() returns them.
  std::string map_name;         // For people only: it is not hashed.
  Bytes map;                    // The game's own map type, encoded; empty for a game without maps.
  std::uint64_t seed = 0;

  bool operator==(const MatchSetup&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(game), CEREAL_NVP(rules_version), CEREAL_NVP(seats), CEREAL_NVP(options), CEREAL_NVP(map_name),
       CEREAL_NVP(map), CEREAL_NVP(seed));
  }
};

/// One map of a map file.
struct GameMap {
  std::string name;  // Left empty by a reader whose file gives none.
  int seats_max = 0;
  Bytes bytes;
  std::vector<Text> notices;  // What was ignored or mended while reading it.
};

/// Turns a file's text into its maps. An error gives the place and the cause; the caller adds the file's name.
using MapReader = Result<std::vector<GameMap>> (*)(std::string_view text);

struct BotInfo {
  std::string name;  // "best", for the player `bot:best`.
  std::uint16_t version = 1;
  Text help;
  bool searches = false;  // An order may cost it a good part of a second, so bulk work should seldom ask for one.
};

/// What sets a game apart. Each trait obliges its rules to have one more function: see rules_concept.h.
struct GameTraits {
  bool secrets = false;           // Seats see different things, so people who share a screen need a cover page.
  bool deals = false;             // Its secrets are hands dealt from a deck, and it rolls no dice in play.
  bool long_turns = false;        // A turn may take several steps.
  bool countless_orders = false;  // The legal orders are too many to list.
  bool fault_orders = false;  // The rules say what becomes of a failed program's seat; otherwise bot:random plays it.
  bool house_rivals = false;  // The rules play rivals of their own, which have no seat.

  /// Its secrets are not just cards, so a seat's orders and the seed are secret too.
  constexpr bool has_fog() const { return secrets && !deals; }
};

/// A checked set-up, from which any number of matches can start.
class AnySetup {
 public:
  virtual ~AnySetup() = default;
  /// As AnyMatch::imagine, for one who has only the scene's view. That view must be one that these rules could give.
  virtual std::unique_ptr<AnyMatch> imagine(const Scene& scene, std::uint64_t seed) const = 0;
  virtual std::unique_ptr<AnyMatch> start(std::uint64_t seed) const = 0;
};

class AnyHints;

/// One version of one game's rules, as the rest of the product knows it.
struct Game {
  std::string name;
  Text title;
  Text summary;  // One sentence.
  int seats_min = 2;
  int seats_max = 4;
  int seats_usual = 2;
  std::vector<OptionSpec> options;
  bool lower_score_wins = false;
  Text score_label;     // What Standing::score counts; empty if the game keeps none.
  Text progress_label;  // What AnyMatch::progress() counts.
  MapReader read_maps = nullptr;

  // Filled in by make_versions().
  std::uint16_t rules_version = 1;
  GameTraits traits;
  std::vector<BotInfo> bots;  // The game's own, then `easy` and `search`.
  std::shared_ptr<const AnyHints> hints;
  Result<std::shared_ptr<const AnySetup>> (*prepare)(const Game&, const MatchSetup&) = nullptr;

  /// The latest version of that bot, unless one is asked for.
  Result<BotId> find_bot(std::string_view bot_name, std::uint16_t version = 0) const;
  Result<void> check_seats(int seats) const;
  /// Checks the seats and the options; the rules check the rest.
  Result<void> check(const MatchSetup& setup) const;
  Result<std::unique_ptr<AnyMatch>> start(const MatchSetup& setup) const;
};

}  // namespace ludo
