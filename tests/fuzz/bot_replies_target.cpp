// A position, then the lines that a program answers with.

#include <nlohmann/json.hpp>

#include "bots/protocol/protocol.h"
#include "core/base/strings.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

void run_replies(Input input) {
  const std::unique_ptr<AnyMatch> match = input.one_of(positions())->clone();
  const Protocol& protocol = protocol_for(match->game());
  const std::uint32_t first_step = match->step();
  for (int count = 0; count < 8 && !input.empty(); ++count) {
    const Result<Bytes> order = protocol.read_answer(*match, input.part());
    if (!accepted(order)) continue;
    require_plain(must(match->order_words(*order)));
    try_order(*match, *order);
  }
  if (match->step() == first_step || match->is_over()) return;
  const std::string question = protocol.question(*match, match->to_play().front(), false);
  require(question.find('\n') == question.size() - 1 && nlohmann::json::accept(question), question);
}

std::vector<Bytes> reply_seeds() {
  std::vector<Bytes> seeds;
  for (std::size_t position = 0; position < positions().size(); ++position) {
    const AnyMatch& match = *positions()[position];
    const std::string words = must(match.order_words(bot_orders(match, {"random"})[0].order));
    seeds.push_back(written({position}, nlohmann::json{{"order", words}}.dump()));
    seeds.push_back(written({position}, nlohmann::json{{"order", split(words, ";")}}.dump()));
    for (const std::string& sample : samples_of(match.game(), "replies")) {
      for (const std::string_view line : split_lines(sample)) seeds.push_back(written({position}, line));
    }
  }
  return seeds;
}

}  // namespace

Target bot_replies_target() {
  return {"bot_replies", run_replies, reply_seeds};
}

}  // namespace ludo::fuzz
