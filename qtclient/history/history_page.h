#pragma once

#include <QComboBox>

#include "qtclient/history/tally_list.h"
#include "qtclient/home/row_list.h"
#include "ui/app/background.h"

namespace ludo {

/// My games: a profile's matches, with its wins by game and against each opponent.
class HistoryPage : public QWidget {
  Q_OBJECT

 public:
  explicit HistoryPage(Profile profile);

 signals:
  void watch_asked(const std::filesystem::path& file);
  void resume_asked(const std::filesystem::path& file);
  void left();

 private:
  void refresh();
  void show_history(const History& history);
  RowList::Row match_row(const PastMatch& match);
  static QString result_words(const PastMatch& match);
  static QString state_words(const History& history);

  Profile profile_;
  HistoryQuery query_;
  BackgroundJob reading_;
  QComboBox* game_;
  RowList* matches_;
  TallyList* by_game_;
  TallyList* by_opponent_;
  QLabel* state_;
  QPushButton* more_;
};

}  // namespace ludo
