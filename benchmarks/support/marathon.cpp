#include "benchmarks/support/marathon.h"

#include "core/rules/registry.h"

namespace ludo {

const std::vector<std::vector<Game>>& shipped_game_versions();

namespace {

class Marathon final : public AnyMatch {
 public:
  Marathon(std::shared_ptr<const AnyMatch> start, std::unique_ptr<AnyMatch> lap, std::uint32_t step, bool keeps_events)
      : start_(std::move(start)), lap_(std::move(lap)), step_(step), keeps_events_(keeps_events) {}

  Result<void> apply(std::span<const SeatOrder> orders) override {
    LUDO_TRY(lap_->apply(orders));
    ++step_;
    if (lap_->is_over()) {
      lap_ = start_->clone();
      lap_->keep_events(keeps_events_);
    }
    return {};
  }

  Scene scene(Viewpoint viewpoint) const override { return {step_, viewpoint, lap_->scene(viewpoint).content}; }
  void keep_events(bool keep) override { lap_->keep_events(keeps_events_ = keep); }
  std::unique_ptr<AnyMatch> clone() const override {
    return std::make_unique<Marathon>(start_, lap_->clone(), step_, keeps_events_);
  }
  std::uint32_t step() const override { return step_; }

  const Game& game() const override { return lap_->game(); }
  int seats() const override { return lap_->seats(); }
  Timing timing() const override { return lap_->timing(); }
  std::uint32_t turn() const override { return lap_->turn(); }
  SeatSet to_play() const override { return lap_->to_play(); }
  Result<void> check(Seat seat, ByteView order) const override { return lap_->check(seat, order); }
  void reseed(std::uint64_t seed) override { lap_->reseed(seed); }
  bool has_rolled() const override { return lap_->has_rolled(); }
  std::vector<Seat> deck() const override { return lap_->deck(); }
  std::unique_ptr<AnyMatch> dealt(ByteView cards) const override { return lap_->dealt(cards); }
  Bytes shown_cards(Seat seat, ByteView order) const override { return lap_->shown_cards(seat, order); }
  Hash hash() const override { return lap_->hash(); }
  Field state_fields() const override { return lap_->state_fields(); }
  void corrupt() override { lap_->corrupt(); }
  std::vector<Standing> standings() const override { return lap_->standings(); }
  std::vector<HouseStanding> house_standings() const override { return lap_->house_standings(); }
  SeatSet resigned() const override { return lap_->resigned(); }
  Bytes resign_order() const override { return lap_->resign_order(); }
  std::unique_ptr<AnyMatch> imagine(Viewpoint viewpoint, std::uint64_t seed) const override {
    return lap_->imagine(viewpoint, seed);
  }
  std::vector<std::int64_t> progress() const override { return lap_->progress(); }
  std::vector<MoveLine> move_lines(Viewpoint viewpoint) const override { return lap_->move_lines(viewpoint); }
  Field view_fields(Viewpoint viewpoint) const override { return lap_->view_fields(viewpoint); }
  Result<Bytes> parse_order(std::string_view words) const override { return lap_->parse_order(words); }
  Result<std::string> order_words(ByteView order) const override { return lap_->order_words(order); }
  std::vector<Bytes> candidate_orders(Seat seat) const override { return lap_->candidate_orders(seat); }
  Bytes bot_order(BotId bot, Seat seat) const override { return lap_->bot_order(bot, seat); }
  Bytes timeout_order(Seat seat) const override { return lap_->timeout_order(seat); }
  Bytes fault_order(Seat seat, Fault fault) const override { return lap_->fault_order(seat, fault); }

 private:
  std::shared_ptr<const AnyMatch> start_;
  std::unique_ptr<AnyMatch> lap_;
  std::uint32_t step_;
  bool keeps_events_;
};

struct MarathonSetup final : AnySetup {
  explicit MarathonSetup(std::shared_ptr<const AnySetup> of) : lap(std::move(of)) {}

  std::unique_ptr<AnyMatch> start(std::uint64_t seed) const override {
    return std::make_unique<Marathon>(lap->start(seed), lap->start(seed), 0, false);
  }
  std::unique_ptr<AnyMatch> imagine(const Scene& scene, std::uint64_t seed) const override {
    return lap->imagine(scene, seed);
  }

  std::shared_ptr<const AnySetup> lap;
};

Result<std::shared_ptr<const AnySetup>> prepare_marathon(const Game& marathon, const MatchSetup& setup) {
  const Game& game = **find_game(marathon.name);
  const Result<std::shared_ptr<const AnySetup>> lap = game.prepare(game, setup);
  LUDO_TRY(lap);
  return std::shared_ptr<const AnySetup>(std::make_shared<MarathonSetup>(*lap));
}

}  // namespace

const std::vector<std::vector<Game>>& game_versions() {
  static const std::vector<std::vector<Game>> all = [] {
    std::vector<std::vector<Game>> games = shipped_game_versions();
    for (std::vector<Game>& versions : games) {
      Game marathon = versions.back();
      marathon.rules_version = kMarathonVersion;
      marathon.prepare = prepare_marathon;
      versions.insert(versions.begin(), marathon);  // The last stays the current one.
    }
    return games;
  }();
  return all;
}

}  // namespace ludo
