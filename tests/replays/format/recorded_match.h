#pragma once

#include "core/log/seat_request.h"
#include "replays/format/recording.h"
#include "replays/format/verify.h"
#include "tests/support/support.h"

namespace ludo {

/// A game of cards with a machine for each seat, whose log a test writes entry by entry.
struct RecordedMatch {
  explicit RecordedMatch(const std::vector<std::string>& names = {"North", "East", "South", "West"},
                         std::uint64_t seed = 7) {
    const ResolvedSetup resolved =
        must(resolve_setup({.game = "sevens", .seats = static_cast<int>(names.size()), .seed = seed}));
    header = new_header(resolved.setup, true);
    for (const std::string& name : names) {
      header.seats.push_back(
          seat_info(*resolved.game, {name, "bot:random"}, static_cast<MachineId>(keys.size()), header.seats));
      header.machines.push_back({name, keys.emplace_back(Identity::generate()).key()});
    }
    match = resolved.prepared->start(seed);
    recording.emplace(header);
  }

  void add(const Entry& entry) {
    entries.push_back(entry);
    recording->append(entry);
  }

  void play(std::uint32_t steps = 1000) {
    while (!match->is_over() && match->step() < steps) {
      Step step{bot_orders(*match, {"random"}), {}, 9000};
      must(match->apply(step.orders));
      step.hash = match->hash();
      add(step);
    }
  }

  void seal(MachineId machine) { add(recording->seal(keys[machine], machine)); }

  Bytes finish() {
    play();
    for (std::size_t machine = 0; machine < keys.size(); ++machine) seal(static_cast<MachineId>(machine));
    add(End());
    return file();
  }

  Bytes file() const { return Bytes(recording->bytes()); }

  /// The file that a forger makes from the header and entries as they now are: every checksum is right.
  Bytes rewritten() const {
    Recording copy(header);
    for (const Entry& entry : entries) copy.append(entry);
    return Bytes(copy.bytes());
  }

  Header header;
  std::vector<Identity> keys;
  std::unique_ptr<AnyMatch> match;
  std::vector<Entry> entries;
  std::optional<Recording> recording;
};

}  // namespace ludo
