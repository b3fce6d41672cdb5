// A position, then orders: each in words, or as the bytes that a peer or a replay would hold.

#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum OrderForm : std::uint8_t { kInWords, kInBytes, kOrderForms };

void run_orders(Input input) {
  const std::unique_ptr<AnyMatch> match = input.one_of(positions())->clone();
  for (int count = 0; count < 12 && !input.empty(); ++count) {
    const bool in_words = input.choice(kOrderForms) == kInWords;
    const Bytes part = input.part();
    const Result<Bytes> order = in_words ? match->parse_order(part) : part;
    if (!accepted(order)) continue;
    const Result<std::string> words = match->order_words(*order);
    if (accepted(words)) require_plain(*words);
    if (in_words) require(must(match->parse_order(must(words))) == *order, part);
    try_order(*match, *order);
  }
}

std::vector<Bytes> order_seeds() {
  std::vector<Bytes> seeds;
  for (std::size_t position = 0; position < positions().size(); ++position) {
    const std::unique_ptr<AnyMatch> match = positions()[position]->clone();
    Bytes in_words(1, static_cast<char>(position));
    Bytes in_bytes = in_words;
    for (int step = 0; step < 3 && !match->is_over(); ++step) {
      const Bytes order = bot_orders(*match, {"random"})[0].order;
      in_words += written({kInWords}, must(match->order_words(order)));
      in_bytes += written({kInBytes}, order);
      try_order(*match, order);
    }
    seeds.insert(seeds.end(), {in_words, in_bytes, written({position, kInWords}, "resign")});
    const AnyMatch& start = *positions()[position];
    const Seat seat = start.to_play().front();
    for (const Bytes& order : {start.candidate_orders(seat).back(), start.fault_order(seat, Fault::crashed)}) {
      seeds.push_back(written({position, kInWords}, must(start.order_words(order))));
    }
  }
  return seeds;
}

}  // namespace

Target order_words_target() {
  return {"order_words", run_orders, order_seeds};
}

}  // namespace ludo::fuzz
