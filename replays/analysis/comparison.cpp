#include "replays/analysis/comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "replays/analysis/move_list.h"

namespace ludo {
namespace {

Listing setup_listing(const Timeline& timeline, Viewpoint viewpoint) {
  const MatchSetup& setup = timeline.header().setup;
  const bool sees_secrets = sees_whole_state(timeline.game(), viewpoint);
  Listing listing{{"setup.game", setup.game},
                  {"setup.rules_version", std::to_string(setup.rules_version)},
                  {"setup.seats", std::to_string(setup.seats)},
                  {"setup.map", to_string(hash_bytes(setup.map))}};
  if (sees_secrets) listing.push_back({"setup.seed", std::to_string(setup.seed)});
  const OptionValues values(timeline.game().options, setup.options);
  for (const OptionSpec& option : timeline.game().options) {
    if (sees_secrets || !option.secret) listing.push_back({"setup.options." + option.key, values.text(option.key)});
  }
  return listing;
}

Listing listing_at(const Timeline& timeline, std::uint32_t step, Viewpoint wanted, bool with_state) {
  const Viewpoint viewpoint = timeline.permitted(wanted);
  Listing listing = step == 0 ? setup_listing(timeline, viewpoint) : Listing();
  for (OrderText& order : orders_seen(timeline, step, viewpoint)) {
    listing.push_back({fmt::format("step.order[{}]", order.seat), std::move(order.words)});
  }
  if (with_state) {
    std::ranges::move(list_fields(fields_seen(*timeline.match_at(step), viewpoint)), std::back_inserter(listing));
  }
  return listing;
}

bool same_orders(const Step& first, const Step& second) {
  return std::ranges::equal(first.orders, second.orders, [](const SeatOrder& a, const SeatOrder& b) {
    return a.seat == b.seat && a.order == b.order;
  });
}

bool same_dice(const Step& first, const Step& second) {
  return std::ranges::equal(first.proof.openings, second.proof.openings, {}, &Opening::salt, &Opening::salt);
}

bool is_copy_or_branch_of(const Header& header, const Header& original) {
  return match_id(header) == match_id(original) || (header.parent && header.parent->match == match_id(original));
}

bool same_start(const Timeline& first, const Timeline& second) {
  if (setup_listing(first, Viewpoint::everything()) != setup_listing(second, Viewpoint::everything())) return false;
  // Otherwise a match played from the same seed would tell whether it had guessed a hidden order.
  if (first.visibility().keeps_secrets() || second.visibility().keeps_secrets()) {
    return is_copy_or_branch_of(first.header(), second.header()) ||
           is_copy_or_branch_of(second.header(), first.header());
  }
  return first.match_at(0)->state_fields() == second.match_at(0)->state_fields();  // A face-down deal has no seed.
}

Field position_at(const Timeline& timeline, std::uint32_t step) {
  return timeline.match_at(step)->view_fields(Viewpoint::everything());
}

}  // namespace

std::optional<Divergence> find_divergence(const Timeline& first, const Timeline& second) {
  if (!same_start(first, second)) return Divergence{0, Divergence::Cause::setup};
  // Both were played again by these rules, so the same start, orders and dice have given the same states.
  const std::uint32_t shared = std::min(first.steps(), second.steps());
  bool other_dice = false;
  for (std::uint32_t step = 1; step <= shared; ++step) {
    if (!same_orders(first.step(step), second.step(step))) return Divergence{step, Divergence::Cause::orders};
    other_dice = other_dice || !same_dice(first.step(step), second.step(step));
    if (other_dice && position_at(first, step) != position_at(second, step)) {
      return Divergence{step, Divergence::Cause::dice};
    }
  }
  if (first.steps() != second.steps()) return Divergence{shared + 1, Divergence::Cause::length};
  return std::nullopt;
}

Text describe_divergence(const Divergence& divergence) {
  switch (divergence.cause) {
    case Divergence::Cause::setup:
      return i18n("They part at step 0: they were set up differently.");
    case Divergence::Cause::orders:
      return i18n("They part at step %1: the orders differ.", divergence.step);
    case Divergence::Cause::dice:
      return i18n("They part at step %1: the dice fell differently.", divergence.step);
    default:
      return i18n("They part at step %1: one of them stops before it.", divergence.step);
  }
}

std::vector<FieldDifference> differences_at(const Timeline& first, const Timeline& second, std::uint32_t step,
                                            Viewpoint viewpoint) {
  if (!first.visibility().allows(viewpoint) || !second.visibility().allows(viewpoint)) {
    viewpoint = Viewpoint::spectator();
  }
  const bool same_game = first.game().name == second.game().name;
  return compare_listings(
      {listing_at(first, step, viewpoint, same_game), listing_at(second, step, viewpoint, same_game)});
}

}  // namespace ludo
