// What a student's program gives to `ludostep.imagine`: a first line, if its protocol has one, and then turns' lines.

#include "bots/protocol/protocol.h"
#include "core/base/strings.h"
#include "python/lines/lines.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

std::unique_ptr<AnyMatch> imagined(const HeardLines& heard, std::uint64_t seed) {
  try {
    return imagine_from(heard, seed).match().clone();
  } catch (const std::runtime_error& refused) {  // The JSON library's own exceptions are not of this kind.
    require(*refused.what() != '\0');
    return nullptr;
  }
}

void run_program_lines(Input input) {
  const std::uint64_t seed = input.choice(256);
  HeardLines heard;
  if (Bytes init = input.part(); !init.empty()) heard.init = std::move(init);
  std::unique_ptr<AnyMatch> previous;
  for (int turn = 0; turn < 2 && !input.empty(); ++turn) {
    heard.message = input.part();
    std::unique_ptr<AnyMatch> match = imagined(heard, seed);
    if (!match || match->is_over()) return;
    const Bytes order = bot_orders(*match, {"random"}).at(0).order;
    must(protocol_for(match->game()).read_answer(*match, answer_line(*match, order)));
    previous = match->clone();
    heard.previous.emplace(PreviousTurn{*previous, order});

    match->keep_events(true);
    for (int step = 0; step < 4 && !match->is_over(); ++step) must(match->apply(bot_orders(*match, {"random"})));
    look_at(*match);
  }
}

std::vector<Bytes> program_line_seeds() {
  std::vector<Bytes> seeds;
  for (const std::unique_ptr<AnyMatch>& match : positions()) {
    const std::string question = protocol_for(match->game()).question(*match, match->to_play().front(), true);
    const std::vector<std::string_view> lines = split(question, "\n");
    const bool has_init = lines.size() > 1;
    nlohmann::json line = nlohmann::json::parse(lines.back());
    line.erase("legal");  // It is long, and never read.
    const Bytes turn = written({}, line.dump());
    seeds.push_back(has_init ? written({1}, lines.front()).append(turn).append(turn) : written({1}, "") + turn);
  }
  return seeds;
}

}  // namespace

Target program_lines_target() {
  return {"program_lines", run_program_lines, program_line_seeds};
}

}  // namespace ludo::fuzz
