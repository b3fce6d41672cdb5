#pragma once

// The bot protocol from the program's side. All that is refused is thrown as a Refusal.

#include "python/scripted_match.h"

namespace ludo {

/// For a protocol that leaves a program to remember things: what it imagined last, and what it then answered.
struct PreviousTurn {
  const AnyMatch& match;
  Bytes order;
};

struct HeardLines {
  std::string message;
  std::optional<std::string> init;
  std::optional<PreviousTurn> previous;
  std::vector<Option> options;  // Those that the line does not state.
};

/// A match that agrees with all that the lines tell their seat. The rest is made up from `seed`.
ScriptedMatch imagine_from(const HeardLines& heard, std::uint64_t seed);

/// Whether the game's programs answer with something else than an order's words.
bool has_own_answers(const Game& game);
/// Only for such a game.
Bytes read_own_answer(const Game& game, std::string_view line);

/// What a program prints to give this order.
std::string answer_line(const AnyMatch& match, ByteView order);

}  // namespace ludo
