#pragma once

// Erases a game's types. It is costly to compile, so only the file that defines a game's versions() includes it.

#include <algorithm>

#include "core/rules/rules_concept.h"
#include "core/search/hints.h"
#include "core/search/levels.h"
#include "core/serialize/byte_archive.h"
#include "core/serialize/field_archive.h"
#include "core/serialize/hash_archive.h"

namespace ludo {

template <Rules G>
class Match;

template <Rules G>
struct PreparedSetup final : AnySetup, std::enable_shared_from_this<PreparedSetup<G>> {
  PreparedSetup(const Game& of, const MatchSetup& match, typename G::Setup checked)
      : game(of),
        setup(std::move(checked)),
        seats(match.seats),
        hash(hash_of(match.game, match.rules_version, match.seats, match.options, match.map)) {}

  std::unique_ptr<AnyMatch> start(std::uint64_t seed) const override {
    return std::make_unique<Match<G>>(this->shared_from_this(), seed);
  }

  std::unique_ptr<AnyMatch> imagine(const Scene& scene, std::uint64_t seed) const override {
    const auto& view = std::any_cast<const SceneOf<G>&>(scene.content).view;
    return std::make_unique<Match<G>>(std::make_shared<PreparedSetup>(*this), seed, view, scene.step);
  }

  const Game& game;
  typename G::Setup setup;
  int seats;
  Hash hash;
};

template <Rules G>
class Match final : public AnyMatch {
 public:
  using State = typename G::State;
  using Order = typename G::Order;
  using Event = typename G::Event;

  Match(std::shared_ptr<const PreparedSetup<G>> prepared, std::uint64_t seed)
      : prepared_(std::move(prepared)), seed_(seed), dice_(seed), state_(G::start(setup(), dice_)) {}

  /// Makes up all that the view hides, and removes the secrets of `own`, a copy of the set-up.
  Match(const std::shared_ptr<PreparedSetup<G>>& own, std::uint64_t seed, const typename G::View& shown,
        std::uint32_t step)
      : prepared_(own), seed_(seed), dice_(seed), state_(G::imagine(own->setup, shown, dice_)), step_(step) {}

  const typename G::Setup& setup() const { return prepared_->setup; }
  const State& state() const { return state_; }

  std::unique_ptr<AnyMatch> clone() const override { return std::make_unique<Match>(*this); }

  std::unique_ptr<AnyMatch> imagine(Viewpoint viewpoint, std::uint64_t seed) const override {
    auto imagined = std::make_unique<Match>(*this);
    imagined->seed_ = seed;
    imagined->dice_ = Dice(seed);
    imagined->last_step_.reset();
    if (viewpoint.sees_all()) return imagined;
    const auto prepared = std::make_shared<PreparedSetup<G>>(*prepared_);
    imagined->state_ = G::imagine(prepared->setup, view(viewpoint), imagined->dice_);
    imagined->prepared_ = prepared;
    return imagined;
  }

  const Game& game() const override { return prepared_->game; }
  int seats() const override { return prepared_->seats; }
  Timing timing() const override { return G::timing(setup()); }
  std::uint32_t step() const override { return step_; }
  SeatSet to_play() const override { return G::to_play(setup(), state_); }

  std::uint32_t turn() const override {
    if constexpr (G::kTraits.long_turns) return G::turn(state_);
    return step_;
  }

  Result<void> check(Seat seat, ByteView bytes) const override {
    if (is_over()) return Error("the game is over");
    if (!to_play().contains(seat)) return Error("it is not your turn");
    Order order{};
    return read_checked(seat, bytes, order);
  }

  Result<void> apply(std::span<const SeatOrder> orders) override {
    SeatSet awaited = to_play();
    if (awaited.empty()) return Error("the game is over");
    thread_local std::vector<Given<Order>> checked;  // Kept, so that a step allocates nothing.
    checked.clear();
    for (const SeatOrder& given : orders) {
      if (awaited.empty() || given.seat != awaited.front())
        return Error("%1 is not the one to play", SeatName{given.seat});
      awaited.erase(given.seat);
      checked.push_back({given.seat});
      if (const Result<void> legal = read_checked(given.seat, given.order, checked.back().order); !legal) {
        return Error("the order of %1 is not allowed: %2", SeatName{given.seat}, legal.error().text());
      }
    }
    if (!awaited.empty()) return Error("the order of %1 is missing", SeatName{awaited.front()});

    for (const Given<Order>& given : checked) {
      if (given.order == G::resign_order()) resigned_.insert(given.seat);
    }
    last_step_.reset();
    Events<Event> events;
    if (keep_events_) {
      last_step_ = std::make_shared<LastStep>(LastStep{state_, {}});
      events = Events<Event>(last_step_->events);
    }
    const Dice before = dice_;
    G::advance(setup(), state_, checked, dice_, events);
    has_rolled_ = dice_ != before;
    ++step_;
    return {};
  }

  void reseed(std::uint64_t seed) override { dice_ = Dice(seed); }
  bool has_rolled() const override { return has_rolled_; }

  std::vector<Seat> deck() const override {
    if constexpr (G::kTraits.deals) return G::deck(setup());
    return {};
  }

  std::unique_ptr<AnyMatch> dealt([[maybe_unused]] ByteView cards) const override {
    auto start = std::make_unique<Match>(prepared_, seed_);
    if constexpr (G::kTraits.deals) start->state_ = G::deal(setup(), cards);
    return start;
  }

  Bytes shown_cards([[maybe_unused]] Seat seat, [[maybe_unused]] ByteView order) const override {
    if constexpr (G::kTraits.deals) return G::shown_cards(setup(), state_, seat, *decode<Order>(order));
    return {};
  }

  Hash hash() const override { return hash_of(prepared_->hash, step_, dice_, state_); }

  Field state_fields() const override {
    Field fields = field_tree(state_);
    // As text, because not every JSON reader keeps a 64-bit number.
    fields.children.push_back(
        {.kind = Field::Kind::text, .name = "dice", .value = field_tree(dice_).children[0].value});
    return fields;
  }

  void corrupt() override { G::corrupt(state_); }
  std::vector<Standing> standings() const override { return G::standings(setup(), state_); }
  std::vector<HouseStanding> house_standings() const override {
    if constexpr (G::kTraits.house_rivals) return G::house_standings(setup(), state_);
    return {};
  }
  std::vector<std::int64_t> progress() const override { return G::progress(setup(), state_); }
  SeatSet resigned() const override { return resigned_; }
  void keep_events(bool keep) override { keep_events_ = keep; }

  Scene scene(Viewpoint viewpoint) const override {
    return {step_, viewpoint,
            SceneOf<G>{G::view(setup(), last_step_ ? last_step_->before : state_, viewpoint), view(viewpoint),
                       events_seen(viewpoint)}};
  }

  std::vector<MoveLine> move_lines(Viewpoint viewpoint) const override {
    std::vector<MoveLine> lines;
    for (const Event& event : events_seen(viewpoint)) {
      if (MoveLine line = G::move_line(setup(), event); !line.text.empty()) lines.push_back(std::move(line));
    }
    return lines;
  }

  Field view_fields(Viewpoint viewpoint) const override { return field_tree(view(viewpoint)); }

  Result<Bytes> parse_order(std::string_view words) const override {
    const Result<Order> order = G::parse_order(words);
    LUDO_TRY(order);
    return encode(*order);
  }

  Result<std::string> order_words(ByteView bytes) const override {
    const Result<Order> order = decode<Order>(bytes);
    LUDO_TRY(order);
    return G::order_words(*order);
  }

  Bytes resign_order() const override { return encode(G::resign_order()); }

  std::vector<Bytes> candidate_orders(Seat seat) const override {
    std::vector<Bytes> orders;
    if constexpr (G::kTraits.countless_orders) {
      for (const Order& order : G::sample_orders(view(Viewpoint::of(seat)))) orders.push_back(encode(order));
    } else {
      for (const Order& order : G::legal_orders(view(Viewpoint::of(seat)))) orders.push_back(encode(order));
    }
    return orders;
  }

  Bytes bot_order(BotId bot, Seat seat) const override {
    static const auto bots = G::bots();
    Dice dice = Dice::for_bot(seed_, seat, step_);
    const auto place = static_cast<std::size_t>(bot);
    if (place >= bots.size()) return shared_bots().at(place - bots.size()).choose(*this, seat, dice);
    return encode(bots[place].choose(view(Viewpoint::of(seat)), dice));
  }

  Bytes timeout_order(Seat seat) const override { return encode(G::timeout_order(view(Viewpoint::of(seat)))); }

  Bytes fault_order(Seat seat, [[maybe_unused]] Fault fault) const override {
    if constexpr (G::kTraits.fault_orders) return encode(G::fault_order(fault));
    return bot_order(*game().find_bot("random"), seat);
  }

 private:
  struct LastStep {
    State before;
    std::vector<Event> events;
  };

  typename G::View view(Viewpoint viewpoint) const { return G::view(setup(), state_, viewpoint); }

  Result<void> read_checked(Seat seat, ByteView bytes, Order& order) const {
    if (bytes.size() > kOrderBytesMax) return Error("an order may take at most %1 bytes", kOrderBytesMax);
    LUDO_TRY(decode_into(bytes, order));
    return G::check(setup(), state_, seat, order);
  }

  std::vector<Event> events_seen([[maybe_unused]] Viewpoint viewpoint) const {
    if (!last_step_) return {};
    if constexpr (G::kTraits.secrets) {
      std::vector<Event> events;
      for (const Event& event : last_step_->events) {
        if (std::optional<Event> seen = G::seen(setup(), state_, event, viewpoint)) events.push_back(std::move(*seen));
      }
      return events;
    }
    return last_step_->events;
  }

  std::shared_ptr<const PreparedSetup<G>> prepared_;
  std::uint64_t seed_;
  Dice dice_;
  State state_;
  std::uint32_t step_ = 0;
  SeatSet resigned_;
  bool has_rolled_ = false;
  bool keep_events_ = false;
  std::shared_ptr<LastStep> last_step_;  // Never changed after its step, so copies share it.
};

template <Rules G>
class HintsOf final : public AnyHints {
 public:
  Effort effort(const AnyMatch& match, Seat seat) const override {
    return hints_.effort != nullptr ? hints_.effort(view(match, seat)) : Effort();
  }

  std::vector<Bytes> candidates(const AnyMatch& match, Seat seat, Dice& dice) const override {
    if (hints_.candidates == nullptr) return match.candidate_orders(seat);
    std::vector<Bytes> orders;
    for (const auto& order : hints_.candidates(view(match, seat), dice)) orders.push_back(encode(order));
    return orders;
  }

  Bytes best_order(const AnyMatch& match, Seat seat, Dice& dice) const override {
    return encode(best_(view(match, seat), dice));
  }

  Bytes playout_order(const AnyMatch& match, Seat seat, Dice& dice) const override {
    return encode((hints_.playout != nullptr ? hints_.playout : best_)(view(match, seat), dice));
  }

  std::optional<Bytes> impulse(const AnyMatch& match, Seat seat, Dice& dice) const override {
    if (hints_.impulse == nullptr) return std::nullopt;
    return encode(hints_.impulse(view(match, seat), dice));
  }

  std::optional<Chances> chances(const AnyMatch& match) const override {
    if (hints_.chances == nullptr) return std::nullopt;
    return hints_.chances(typed(match).setup(), typed(match).state());
  }

  bool is_doomed(const AnyMatch& match, Seat seat) const override {
    return hints_.is_doomed != nullptr && hints_.is_doomed(typed(match).setup(), typed(match).state(), seat);
  }

 private:
  static const Match<G>& typed(const AnyMatch& match) { return dynamic_cast<const Match<G>&>(match); }
  static typename G::View view(const AnyMatch& match, Seat seat) {
    return G::view(typed(match).setup(), typed(match).state(), Viewpoint::of(seat));
  }
  static auto stated() {
    if constexpr (requires { G::hints; }) {
      return G::hints();
    } else {
      return Hints<G>();
    }
  }
  static auto first_best() {
    const auto bots = G::bots();
    return std::ranges::find(bots, "best", [](const auto& bot) { return bot.info.name; })->choose;
  }

  decltype(stated()) hints_ = stated();
  decltype(first_best()) best_ = first_best();
};

template <Rules G>
Game make_game(std::uint16_t rules_version) {
  Game game = G::describe();
  game.rules_version = rules_version;
  game.traits = G::kTraits;
  for (const auto& bot : G::bots()) game.bots.push_back(bot.info);
  for (const SharedBot& bot : shared_bots()) game.bots.push_back(bot.info);
  game.hints = std::make_shared<const HintsOf<G>>();
  game.prepare = [](const Game& self, const MatchSetup& match) -> Result<std::shared_ptr<const AnySetup>> {
    LUDO_TRY(self.check(match));
    Result<typename G::Setup> setup = G::prepare(match.seats, OptionValues(self.options, match.options), match.map);
    LUDO_TRY(setup);
    return std::shared_ptr<const AnySetup>(std::make_shared<PreparedSetup<G>>(self, match, std::move(*setup)));
  };
  return game;
}

template <Rules... G>
std::vector<Game> make_versions(VersionList<G...> /*versions*/) {
  std::uint16_t rules_version = 0;
  return {make_game<G>(++rules_version)...};
}

}  // namespace ludo
