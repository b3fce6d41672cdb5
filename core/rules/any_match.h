#pragma once

#include <any>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/rules/standing.h"
#include "core/serialize/field.h"

namespace ludo {

struct Game;

/// A place in Game::bots.
enum class BotId : std::uint8_t {};

inline constexpr std::size_t kOrderBytesMax = std::size_t{16} * 1024;

/// How an order came about. The rules never see this.
enum class Origin : std::uint8_t {
  player,      // The seat's own player.
  timed_out,   // The seat's machine, when the turn timer ran out.
  stand_in,    // bot:best, for a seat that is away or has been left to it.
  idle,        // The leader, for a seat that gave nothing during a real-time tick.
  inherited,   // Copied from the match that this one branches from.
  substitute,  // The seat's machine, from another player than the header names, as when a bot plays a resumed seat.
  forfeit,     // The time-out order, for a machine that locked in an order that was not allowed.
  count
};

constexpr bool is_from_own_machine(Origin origin) {
  return origin == Origin::player || origin == Origin::timed_out || origin == Origin::substitute;
}

struct SeatOrder {
  Seat seat = 0;
  Origin origin = Origin::player;
  Bytes order;

  bool operator==(const SeatOrder&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(seat), CEREAL_NVP(origin), CEREAL_NVP(order));
  }
};

/// The rules never read a clock; they only say what the table's clock should do.
struct Timing {
  int turn_ms = 0;  // 0: no turn timer.
  int tick_ms = 0;  // Not 0: real time, where each step closes after this long and any well-formed order is legal.
};

/// How a seat's program failed.
enum class Fault : std::uint8_t { never_started, crashed, out_of_time, bad_reply, count };

/// An event in words: a line of the move list.
struct MoveLine {
  /// Anything but `none` is worth a mark on the viewer's timeline.
  enum class Mark : std::uint8_t { none, hit, capture, checkpoint, elimination, victory };

  Text text;
  std::optional<Seat> seat;  // Whom it is about.
  Mark mark = Mark::none;
  bool refusal = false;  // A part of an order that the rules skipped, and why: of interest to a bot's author.
};

/// All that a board draws: the last step from one viewpoint. `content` holds the game's SceneOf.
struct Scene {
  std::uint32_t step = 0;
  Viewpoint viewpoint;
  std::any content;
};

/// The last step as one viewpoint saw it. At the start, or when events are not kept, `before` equals `view`.
template <class View, class Event>
struct SeenStep {
  View before;
  View view;
  std::vector<Event> events;
};

/// Versions of a game's rules that have the same view and events have the same scene, and so can share a board.
template <class G>
using SceneOf = SeenStep<typename G::View, typename G::Event>;

/// A match of any game. Orders are the bytes of the game's order type.
class AnyMatch {
 public:
  virtual ~AnyMatch() = default;
  virtual std::unique_ptr<AnyMatch> clone() const = 0;

  /// A match that looks the same from `viewpoint`. All that is hidden from there, the dice too, is made up from `seed`.
  virtual std::unique_ptr<AnyMatch> imagine(Viewpoint viewpoint, std::uint64_t seed) const = 0;

  virtual const Game& game() const = 0;
  virtual int seats() const = 0;
  virtual Timing timing() const = 0;
  /// The number of steps played.
  virtual std::uint32_t step() const = 0;
  /// Changes when the turn timer should start again: a turn may take several steps.
  virtual std::uint32_t turn() const = 0;
  virtual SeatSet to_play() const = 0;
  bool is_over() const { return to_play().empty(); }

  virtual Result<void> check(Seat seat, ByteView order) const = 0;
  /// Plays one step: an order from each seat that is to play, by increasing seat. A refusal changes nothing.
  virtual Result<void> apply(std::span<const SeatOrder> orders) = 0;

  /// The next steps roll these dice.
  virtual void reseed(std::uint64_t seed) = 0;
  /// Whether the last step rolled any.
  virtual bool has_rolled() const = 0;

  // These three are for a game that has GameTraits::deals.
  /// For each place in the deck, the seat that is dealt it.
  virtual std::vector<Seat> deck() const = 0;
  /// The start of this match, had the deck been in this order.
  virtual std::unique_ptr<AnyMatch> dealt(ByteView cards) const = 0;
  /// The seat's cards that a legal order lays face up.
  virtual Bytes shown_cards(Seat seat, ByteView order) const = 0;

  virtual Hash hash() const = 0;
  /// What hash() covers, apart from the set-up.
  virtual Field state_fields() const = 0;
  /// Changes one field, as a faulty machine might: the desync drill.
  virtual void corrupt() = 0;

  /// By the rules alone, and without outcomes: MatchState::standings() has the result. Before the end, as things stand.
  virtual std::vector<Standing> standings() const = 0;
  /// Empty unless the game has GameTraits::house_rivals. It may give away secrets.
  virtual std::vector<HouseStanding> house_standings() const = 0;
  /// The seats that have given resign_order().
  virtual SeatSet resigned() const = 0;
  /// For each seat, the figure that Game::progress_label names. It may give away secrets.
  virtual std::vector<std::int64_t> progress() const = 0;

  /// Whether later steps keep their events, for scene() and move_lines(). Off at first, so bulk play does not pay.
  virtual void keep_events(bool keep) = 0;
  virtual Scene scene(Viewpoint viewpoint) const = 0;
  virtual std::vector<MoveLine> move_lines(Viewpoint viewpoint) const = 0;
  virtual Field view_fields(Viewpoint viewpoint) const = 0;

  virtual Result<Bytes> parse_order(std::string_view words) const = 0;
  virtual Result<std::string> order_words(ByteView order) const = 0;
  /// Gives up. The rules need not allow it to every seat at every moment.
  virtual Bytes resign_order() const = 0;

  // These four are for a seat that is to play.
  /// Legal orders other than resigning: all of them, or a sample in a game that has GameTraits::countless_orders.
  virtual std::vector<Bytes> candidate_orders(Seat seat) const = 0;
  virtual Bytes bot_order(BotId bot, Seat seat) const = 0;
  /// What the seat does when its time runs out, or in a real-time tick without an order.
  virtual Bytes timeout_order(Seat seat) const = 0;
  /// What the seat does once its program has failed.
  virtual Bytes fault_order(Seat seat, Fault fault) const = 0;
};

}  // namespace ludo
