#pragma once

#include <QCoreApplication>

#include "net/lobby/plans.h"

namespace ludo {

/// What a table keeps from match to match, in words.
class TableText {
  Q_DECLARE_TR_FUNCTIONS(TableText)

 public:
  /// The place in the series and the running score, a line each. Empty before a table's first lone match has ended.
  static QString standing(const Table& table, bool has_result);

  /// Whether the machine has asked for the lobby's match.
  static bool wants_next(const Lobby& lobby, const PublicKey& key);
  /// Who has asked for it, and who is awaited, as the person at `own_key` reads it.
  static QString offers(const Lobby& lobby, const PublicKey& own_key);
};

}  // namespace ludo
