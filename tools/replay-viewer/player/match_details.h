#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "tools/replay-viewer/model/viewer_model.h"

namespace ludo {

/// Who won, once the game is over; otherwise empty.
QString result_in_words(const MatchState& state);

/// A seat's outcome, rank and score, once the game is over.
QStringList standing_words(const Game& game, const Standing& standing);

QString local_date(const Header& header);

/// The header: the set-up, the seats with their ranks, and each machine's key and seal.
class MatchDetails : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(MatchDetails)

 public:
  MatchDetails(const ViewerModel& viewer, QWidget* parent);
};

}  // namespace ludo
