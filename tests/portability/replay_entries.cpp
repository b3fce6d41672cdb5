// Applies every entry of the replays that it is given, with nothing but the core, so that it builds for any compiler
// and processor. It checks no seal. Its output is the same everywhere, or the core is not portable.

#include <fmt/format.h>

#include <fstream>
#include <iterator>

#include "core/log/match_state.h"
#include "core/rules/registry.h"
#include "replays/format/frames.h"

namespace ludo::portability {
namespace {

/// Bots search, which is slow under emulation, so they are asked only now and then.
constexpr std::uint32_t kStepsBetweenBots = 7;
constexpr std::uint32_t kStepsBetweenSearches = 13 * kStepsBetweenBots;

Result<ByteView> take_payload(ByteView& bytes) {
  const Frame frame = read_frame(bytes);
  if (frame.status != Frame::Status::whole) return Error("a frame is cut or damaged");
  bytes.remove_prefix(frame.size);
  return frame.payload;
}

/// Any machine may stand in for a seat, so the bots too must choose alike on all of them.
Bytes orders_of_every_bot(const AnyMatch& match) {
  Bytes orders;
  for (std::size_t bot = 0; bot < match.game().bots.size(); ++bot) {
    if (match.game().bots[bot].searches && match.step() % kStepsBetweenSearches != kStepsBetweenBots) continue;
    for (const Seat seat : match.to_play()) orders += match.bot_order(static_cast<BotId>(bot), seat);
  }
  return orders;
}

Result<std::string> apply_entries(ByteView bytes, bool wrong_hash, bool with_bots) {
  if (!bytes.starts_with(kMagic)) return Error("it is not a replay");
  const int format = static_cast<std::uint8_t>(bytes.at(kMagic.size()));
  bytes.remove_prefix(kPreambleBytes);
  const Result<ByteView> header_bytes = take_payload(bytes);
  LUDO_TRY(header_bytes);
  const Result<Header> header = decode_header(*header_bytes, format);
  LUDO_TRY(header);
  if (encode_header(*header) != *header_bytes) return Error("the header is written back as other bytes");
  Result<MatchState> state = MatchState::open(*header);
  LUDO_TRY(state);

  Bytes bot_orders;
  while (!bytes.empty()) {
    const Result<ByteView> payload = take_payload(bytes);
    LUDO_TRY(payload);
    Entry entry;
    LUDO_TRY(decode_entry(*payload, entry));
    if (encode_entry(entry) != *payload) return Error("an entry is written back as other bytes");
    if (Step* const step = std::get_if<Step>(&entry)) {
      if (with_bots && state->match().step() % kStepsBetweenBots == 0)
        bot_orders += orders_of_every_bot(state->match());
      if (wrong_hash) step->hash.value ^= 1;
    }
    LUDO_TRY(state->apply(entry));
  }
  return fmt::format("{} steps, hash {}, bots {}", state->match().step(), to_string(state->match().hash()),
                     to_string(hash_bytes(bot_orders)));
}

}  // namespace
}  // namespace ludo::portability

/// replay_entries [--wrong-hash | --no-bots] FILE...: the first flag flips a bit of each recorded hash, to show that
/// they are checked.
int main(int argc, char** argv) {
  const std::string_view flag = argc > 1 ? argv[1] : "";
  for (int i = flag.starts_with("--") ? 2 : 1; i < argc; ++i) {
    std::ifstream file(argv[i], std::ios::binary);
    const ludo::Bytes bytes(std::istreambuf_iterator<char>(file), {});
    const auto outcome = ludo::portability::apply_entries(bytes, flag == "--wrong-hash", flag != "--no-bots");
    fmt::print("{}: {}\n", argv[i], outcome ? *outcome : outcome.error().str());
    if (!outcome) return 1;
  }
}
