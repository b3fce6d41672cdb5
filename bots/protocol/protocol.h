#pragma once

#include "core/rules/game.h"

namespace ludo {

/// A Java program that makes a `jar:` player speak its game's protocol. Its arguments are the jar and a class path.
struct JavaHost {
  ByteView jar;
  const char* main_class;
};

/// What the referee and a program say to each other.
struct Protocol {
  /// The lines that ask for an order, each with its line end. `first` is set for a program that has just started.
  std::string (*question)(const AnyMatch& match, Seat seat, bool first);
  /// A well-formed order, which may still be illegal.
  Result<Bytes> (*read_answer)(const AnyMatch& match, std::string_view line);
  const char* answer_form;
  const JavaHost* java_host = nullptr;
};

/// The seat's view and legal orders out, an order in words back.
const Protocol& common_protocol();

/// `NAME::protocol()` for a game that has a folder `bots/protocol/NAME/`, and otherwise the common one.
const Protocol& protocol_for(const Game& game);

}  // namespace ludo
