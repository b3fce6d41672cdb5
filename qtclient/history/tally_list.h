#pragma once

#include <QScrollArea>

#include "qtclient/history/history.h"

namespace ludo {

/// Rows of wins, draws and losses, each in words and as a bar.
class TallyList : public QWidget {
  Q_OBJECT

 public:
  explicit TallyList(QString when_empty);

  void set_tallies(const std::vector<Tally>& tallies);

 private:
  static QString label_of(const Tally& tally, const std::vector<Tally>& all);

  QString when_empty_;
  QScrollArea* area_;
};

}  // namespace ludo
