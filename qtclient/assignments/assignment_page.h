#pragma once

#include <QComboBox>

#include "qtclient/assignments/attempts.h"
#include "qtclient/home/row_list.h"

namespace ludo {

/// What an assignment asks, the way to play it, and the student's games so far with what each earns.
class AssignmentPage : public QWidget {
  Q_OBJECT

 public:
  AssignmentPage(Assignment assignment, Profile profile);

  void ask_where_to_hand_in(const std::filesystem::path& replay);

 signals:
  void play_asked(const ludo::MatchRequest& request);
  void watch_asked(const std::filesystem::path& file);
  void guide_asked();
  void left();

 private:
  QWidget* make_terms_panel();
  QLayout* make_buttons();
  static QString condition_words(const Condition& condition);
  QString grade_words(const Mark& mark) const;
  void show_attempts(const std::vector<Attempt>& attempts);
  void hand_in(const std::filesystem::path& replay, const std::filesystem::path& copy);
  void play();

  Assignment assignment_;
  Profile profile_;
  RowList* attempts_;
  QComboBox* seeds_ = nullptr;  // One of these two.
  QLineEdit* seed_ = nullptr;
  NoticeBar* news_ = new NoticeBar;
};

}  // namespace ludo
