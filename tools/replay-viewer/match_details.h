#pragma once

#include <QDialog>

#include "tools/replay-viewer/screening.h"

namespace ludo {

/// Who won, once the game is over; otherwise empty.
QString result_in_words(const Ledger& ledger);

QString local_date(const Header& header);

/// The header: the set-up, the seats with their ranks, and each machine's key and seal.
class MatchDetails : public QDialog {
  Q_OBJECT

 public:
  MatchDetails(const Screening& screening, QWidget* parent);
};

}  // namespace ludo
