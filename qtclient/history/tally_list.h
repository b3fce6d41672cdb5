#pragma once

#include "qtclient/history/history.h"
#include "ui/widgets/layouts.h"

namespace ludo {

/// Rows of wins, draws and losses, each in words and as a bar.
class TallyList : public ScrollList {
  Q_DECLARE_TR_FUNCTIONS(TallyList)

 public:
  explicit TallyList(const QString& when_empty) : ScrollList(4, when_empty) {}

  void set_tallies(const std::vector<Tally>& tallies);

 private:
  static QString label_of(const Tally& tally, const std::vector<Tally>& all);
};

}  // namespace ludo
