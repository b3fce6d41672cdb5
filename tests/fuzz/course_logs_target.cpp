// The log of another referee. What an importer accepts must play under our rules.

#include <fmt/format.h>

#include "bots/protocol/protocol.h"
#include "core/base/strings.h"
#include "core/rules/registry.h"
#include "formats/maps/log_import.h"
#include "formats/maps/maps.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

void check_imported(const ImportedMatch& imported) {
  const std::unique_ptr<AnyMatch> match = must(must(find_rules(imported.setup))->start(imported.setup));
  for (const std::vector<SeatOrder>& orders : imported.steps) must(match->apply(orders));
  require(std::ssize(imported.seat_names) == match->seats());
  for (const std::string& name : imported.seat_names) must(check_name(name));
  for (const Text& notice : imported.notices) require_plain(notice);
  for (const ImportedMatch::Failure& failure : imported.failures) {
    require(failure.seat < match->seats() && failure.step <= match->step());
    require(is_plain_line(failure.reason, kReasonBytesMax), failure.reason);
  }
  if (imported.divergence) require(imported.divergence->seat < match->seats());
}

void run_log(Input input) {
  const Bytes text = input.part();
  for (const LogImporter importer : log_importers()) {
    if (const Result<ImportedMatch> imported = importer(text); accepted(imported)) check_imported(*imported);
  }
}

/// Two turns in which every seat gives that reply, as the course's referee logs them.
std::string logged_match(AnyMatch& match, std::string_view reply) {
  const Protocol& protocol = protocol_for(match.game());
  const auto entry = [](std::string_view text) { return fmt::format("2021-03-04 05:06:07,089 [INFO ] {}\n", text); };
  std::string starts;
  std::string turns;
  while (match.step() < 2 && !match.is_over()) {
    std::vector<SeatOrder> orders;
    for (const Seat seat : match.to_play()) {
      const std::string question = protocol.question(match, seat, true);
      const std::vector<std::string_view> lines = split_lines(question);
      if (match.step() == 0) starts += entry(fmt::format("{} - initGame", seat)) + entry(lines.front());
      turns += entry(fmt::format("{} - nextRound", seat)) + entry(lines.back());
      turns += entry(fmt::format("Player response:{}", reply));
      orders.push_back({.seat = seat, .order = must(protocol.read_answer(match, reply))});
    }
    must(match.apply(orders));
  }
  return starts + turns + entry(match.seats() == 1 ? "Game scores: {a=7}" : "Game scores: {a=OUT_OF_TIME, b=-6, c=8}");
}

std::vector<Bytes> log_seeds() {
  std::vector<Bytes> seeds;
  for (const Game* game : all_games()) {
    for (const std::string& replies : samples_of(*game, "replies")) {
      for (const std::string& text : samples_of(*game, "map")) {
        MatchSetup setup{.game = game->name, .map = must(map_reader(*game)(text))[0].bytes};
        for (const std::string_view reply : split_lines(replies)) {
          setup.seats = setup.seats % 2 + 1;
          if (const auto match = game->start(setup)) seeds.push_back(logged_match(**match, reply));
        }
      }
    }
  }
  return seeds;
}

}  // namespace

Target course_logs_target() {
  return {"course_logs", run_log, log_seeds};
}

}  // namespace ludo::fuzz
