#include "tests/net/storm/schedule.h"

#include <fmt/format.h>

#include <set>

#include "replays/format/verify.h"
#include "tests/net/simulator/cheats.h"

namespace ludo {
namespace {

/// The dishonest machine of a schedule, if it has one.
struct Culprit {
  int node = -1;
  Cheat cheat = Cheat::count;

  /// Where the honest machines are no majority, only a fork gets them past it.
  bool stalls() const { return cheat == Cheat::opens_something_else || cheat == Cheat::withholds; }
};

Culprit draw_culprit(const LanPlan& plan, Dice& dice) {
  if (!plan.face_down || dice.draw(3) != 0) return {};
  const bool deals = (*find_game(plan.setup.game))->traits.deals;
  const auto cheat = static_cast<Cheat>(deals ? 1 + dice.draw(4) : dice.draw(2));
  const int first = cheat == Cheat::stacks_the_deck ? 1 : 0;
  return {first + dice.draw(plan.machines - first), cheat};
}

/// No honest machine is named, and one that has cheated is.
void check_audit(SimulatedLan& lan, const MatchState& state, Culprit culprit) {
  if (!state.deal()) return;
  MachineSet suspect;
  if (culprit.node >= 0) suspect.insert(*state.header().machine_with(lan[culprit.node].identity.key()));
  if (!suspect.contains_all(state.cheats())) throw std::runtime_error("an honest machine is named a cheat");
  const bool accused =
      std::ranges::count(state.deal()->disclosures(), Disclosure::Kind::accusation, &Disclosure::kind) > 0;
  if ((accused || culprit.cheat == Cheat::stacks_the_deck) && state.deal()->audit()->deal_checked &&
      state.cheats().empty()) {
    throw std::runtime_error("a cheat is not named");
  }
}

LanPlan draw_plan(std::uint64_t seed, Dice& dice, bool forks) {
  const std::vector<const Game*> games = all_games();
  const Game& game = *games[dice.draw(games.size())];
  LanPlan plan{.setup = {.game = game.name, .seed = seed}};
  const int least = std::max(2, game.seats_min);
  plan.setup.seats = least + dice.draw(game.seats_max - least + 1);
  plan.seatless_host = plan.setup.seats < 10 && dice.draw(4) == 0;
  plan.machines =
      (dice.draw(3) == 0 ? 2 + dice.draw(plan.setup.seats - 1) : plan.setup.seats) + (plan.seatless_host ? 1 : 0);
  for (const OptionSpec& option : game.options) {
    if (option.kind == OptionSpec::Kind::flag && dice.draw(3) == 0) plan.setup.options.push_back({option.key, "true"});
  }
  plan.weather.loss_percent = dice.draw(31);
  plan.weather.duplicate_percent = dice.draw(10);
  plan.weather.delay_ms = 1 + dice.draw(25);
  plan.weather.jitter_ms = dice.draw(40);
  plan.think_ms = dice.draw(2) * 60;
  plan.stand_in_after_s = dice.draw(4);
  for (int node = 0; node < plan.machines; ++node) {
    if (dice.draw(plan.machines * 2) == 0)
      plan.injected_desyncs[node] = {static_cast<std::uint32_t>(1 + dice.draw(40))};
  }
  // A machine that is always wrong can leave no majority, and only a fork gets out of that.
  if (forks && !plan.injected_desyncs.empty()) plan.injected_desyncs.begin()->second.every_time = true;
  return plan;
}

void bring_back(SimulatedLan& lan, int node) {
  const int door = lan.dice().draw(lan.size());
  if (lan[node].frozen) lan.freeze(node, false);
  if (lan[node].running() || lan[node].ended()) return;
  const bool rejoins = door != node && lan[door].running() && lan.dice().draw(2) == 0;
  rejoins ? lan.rejoin(node, door) : lan.resume(node);
}

/// The worst moment: only the others' votes, in memory or in their journals, now stand for an entry that is final.
void hide_a_decision(SimulatedLan& lan) {
  const std::optional<int> decider = lan.stop_at_lone_decision();
  if (!decider) return;
  lan.isolate(SmallSet::only(*decider));
  const int restarts = lan.dice().draw(3);  // None, about half, or all.
  for (int node = 0; node < lan.size(); ++node) {
    if (node != decider && lan[node].running() && lan.dice().draw(2) < restarts) lan.resume(node);
  }
}

void strike(SimulatedLan& lan, bool forks) {
  Dice& dice = lan.dice();
  int node = dice.draw(lan.size());
  // The leader is where faults do most harm.
  if (lan[node].in_match() && dice.draw(2) == 0) {
    const std::string& name = lan[node].header->machines[lan[node].replica().cluster().leader()].name;
    for (node = 0; lan[node].name != name;) ++node;
  }
  SmallSet group = SmallSet::only(node);
  for (int other = 0; other < lan.size(); ++other) {
    if (dice.draw(3) == 0) group.insert(other);
  }
  switch (dice.draw(14)) {
    case 0:
    case 1:
      lan[node].packets_to_live = dice.draw(12);
      break;
    case 2:
      return lan.isolate(group);
    case 3:
      for (const int other : group) dice.draw(2) == 0 ? lan.cut(node, other) : lan.cut(other, node);
      break;
    case 4:
      return lan.freeze(node, true);
    case 5:
      return lan.act(node, [&](Session& session) { session.leave(lan.now()); });
    case 6:
      return lan.act(node, [](Session& session) { std::ignore = session.say("still there?"); });
    case 7:
      return lan.heal();
    case 8:
      if (forks) lan.act(node, &Session::continue_without_them);
      break;
    case 9:  // A restart so quick that nobody notices the silence.
      for (const int other : group) {
        if (lan[other].running()) lan.resume(other);
      }
      break;
    case 10:
    case 11:
      return hide_a_decision(lan);
    default:
      for (const int other : group) bring_back(lan, other);
  }
}

std::string describe(SimulatedLan& lan) {
  std::string text;
  for (int node = 0; node < lan.size(); ++node) {
    if (!lan[node].in_match()) {
      if (lan[node].session) text += fmt::format("\n  {}: {}", lan[node].name, lan[node].session->stop_reason().str());
      continue;
    }
    const Replica& replica = lan[node].replica();
    const Status& status = replica.cluster().self().status;
    text += fmt::format("\n  {} (machine {}): step {}, {} entries, {} forks, {} voters, term {}{}{}{}{}{}{} {}",
                        lan[node].name, *replica.cluster().me, replica.match().step(), status.entries, status.forks,
                        replica.state().voters().size(), status.term, status.leading ? ", leading" : "",
                        status.suspects ? ", suspects" : "", status.vote ? ", voted" : "",
                        status.objects ? ", objects" : "", replica.paused() ? ", paused" : "",
                        replica.closed() ? ", closed" : "", replica.stop_reason().str());
  }
  return text;
}

void play_schedule(SimulatedLan& lan, bool forks, Culprit culprit) {
  if (culprit.node >= 0) make_dishonest(lan, culprit.node, culprit.cheat);
  const auto all = [&](auto test) {
    for (int node = 0; node < lan.size(); ++node) {
      if (!test(lan[node])) return false;
    }
    return true;
  };
  const auto some_ended = [&] {
    return !all([&](const SimulatedLan::Host& node) {
      return !node.ended() || (culprit.stalls() && &node == &lan[culprit.node]);
    });
  };
  // A guest crashes at some point of the draw, and comes back.
  if (const int guest = lan.size() - 1;
      lan.is_face_down() && culprit.cheat != Cheat::stacks_the_deck && lan.dice().draw(4) == 0) {
    lan.run_until([&] { return lan.steps() > 0; }, lan.dice().draw(600));
    lan.restart_guest(guest);
  }
  if (!lan.run_until([&] { return all([](const SimulatedLan::Host& node) { return node.in_match(); }); })) {
    throw std::runtime_error("the match does not start");
  }
  for (int faults = 1 + lan.dice().draw(10); faults > 0; --faults) {
    const std::uint32_t later = lan.steps() + 1 + lan.dice().draw(10);
    lan.run_until([&] { return lan.steps() >= later; }, lan.dice().draw(4000));
    lan.run_for(lan.dice().draw(40));
    strike(lan, forks);
  }

  lan.heal();
  for (int round = 0; !some_ended(); ++round) {
    if (round == 30 + (lan.is_face_down() ? 30 : 0)) throw std::runtime_error("the match does not end after healing");
    for (int node = 0; node < lan.size(); ++node) {
      lan[node].packets_to_live.reset();
      bring_back(lan, node);
    }
    if ((forks || culprit.stalls()) && round > 1) lan.act(round % lan.size(), &Session::continue_without_them);
    lan.run_until(some_ended, 6000);
  }
  lan.run_until([&] { return all([](const SimulatedLan::Host& node) { return !node.running() || !node.ended(); }); });

  std::set<Bytes> files;
  for (int node = 0; node < lan.size(); ++node) {
    for (const std::string& message : lan[node].messages) {
      if (message.find("did not give") != std::string::npos) throw std::runtime_error(message);
    }
    if (!lan[node].ended() || !files.insert(lan[node].file).second) continue;
    const Verification verified = verify_replay(lan[node].file);
    if (verified.verdict != Verdict::valid)
      throw std::runtime_error(lan[node].name + "'s replay: " + verified.reason_text());
    check_audit(lan, *verified.state, culprit);
  }
}

}  // namespace

std::string run_schedule(std::uint64_t seed, bool face_down) {
  Dice dice(seed);
  const bool forks = dice.draw(8) == 0;
  LanPlan plan = draw_plan(seed, dice, forks);
  plan.face_down = face_down;
  if (face_down) plan.resign_from_step /= 2;  // A step may now take two entries.
  // Face down, a stand-in is always bot:best, which thinks long among reefs.
  if (face_down && plan.setup.game == "regatta")
    plan.setup.map = plan.setup.seats > 4 ? "battle-of-the-galleons" : "rowing-lesson";
  const Culprit culprit = draw_culprit(plan, dice);
  SimulatedLan lan(plan);
  try {
    play_schedule(lan, forks, culprit);
  } catch (const std::exception& failure) {
    return fmt::format("{} on {} machines (M{} has cheat {}): {}{}", plan.setup.game, plan.machines, culprit.node,
                       static_cast<int>(culprit.cheat), failure.what(), describe(lan));
  }
  return {};
}

}  // namespace ludo
