#pragma once

#include "core/log/match_state.h"

namespace ludo {

/// Follows a replay as it is verified, to tell who really played each seat.
class SeatAudit {
 public:
  struct SeatPlay {
    std::optional<BotId> claimed_bot;
    std::uint32_t strayed_at = 0;    // The first step at which it did not play as that bot would; 0 for none.
    std::vector<BotId> look_alikes;  // For a seat that claims no bot: those that would have given all its orders.
    double odds = 1;                 // Against giving those orders by chance.
    std::uint32_t orders = 0;
    std::uint32_t last_step = 0;  // In which it gave one.
    std::uint32_t fault_step = 0;
    int stand_in_orders = 0;
    int forfeits = 0;
    int hints = 0;
    int take_backs = 0;
    int pauses = 0;
    bool resigned = false;
  };

  /// Only the seats in `compared` get look-alikes, since a bot may take long to choose.
  SeatAudit(const MatchState& start, SeatSet compared);

  /// The entry has not been checked yet.
  void see(const MatchState& before, const Entry& entry);

  const SeatPlay& seat(Seat seat) const { return seats_[seat]; }
  /// Of the seed and every order.
  Hash orders() const { return orders_; }

 private:
  void see_order(const AnyMatch& match, const SeatOrder& given);

  /// A search is slow, so it is not asked about an order while a quicker bot explains them all.
  struct Unasked {
    std::shared_ptr<const AnyMatch> match;
    Bytes order;
  };
  static constexpr std::size_t kUnaskedMax = 256;

  std::array<std::vector<Unasked>, kSeatsMax> unasked_;
  std::vector<SeatPlay> seats_;
  std::optional<Bytes> resignation_;
  Hash orders_;
};

}  // namespace ludo
