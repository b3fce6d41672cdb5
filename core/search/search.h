#pragma once

// The one search behind bot:search, bot:easy and the review: Monte Carlo playouts in matches that a seat imagines.

#include "core/search/hints.h"

namespace ludo {

/// How much better one order did than another over the same imagined matches, in chances.
struct Gain {
  int mean = 0;
  int error = 0;  // The standard error of the mean; 0 from a single match.
};

struct Advice {
  Bytes order;
  Gain gain;
};

/// One seat's choice at one step. It keeps only an imagined match, so it cannot know more than the seat does.
class Search {
 public:
  Search(const AnyMatch& match, Seat seat, Dice& dice);

  const AnyMatch& match() const { return *match_; }
  Effort effort() const { return match_->game().hints->effort(*match_, seat_); }
  /// What bot:best would play.
  Bytes usual_order() const;
  /// `orders`, then the game's other candidates, up to `count` in all.
  std::vector<Bytes> candidates(std::vector<Bytes> orders, int count);

  /// The order that does best against the first of the list, if any does better. The weaker half is dropped after each
  /// equal share of the work.
  std::optional<Advice> challenge(const std::vector<Bytes>& orders, const Effort& effort);
  /// In matches imagined afresh, so that the luck which picked the challenger does not flatter it. With a
  /// `sequel`, the seat follows `order` with that one wherever its turn still allows it.
  Gain compare(const Bytes& order, const Bytes& challenger, const Effort& effort, const Bytes* sequel = nullptr);

 private:
  /// Imagines one more match, and returns the seat's chances in it after each of the orders. The `sequel` follows
  /// the first.
  std::vector<int> try_orders(std::span<const Bytes* const> orders, int turns, int& work,
                              const Bytes* sequel = nullptr);

  Seat seat_;
  Dice best_dice_;  // As they were given, so that usual_order() is the very order of bot:best.
  Dice& dice_;
  std::unique_ptr<AnyMatch> match_;
};

}  // namespace ludo
