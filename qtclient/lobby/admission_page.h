#pragma once

#include "ui/widgets/widgets.h"

namespace ludo {

/// Before a table lets the person in: the wait, the reason why it did not, or the question of its password.
class AdmissionPage : public QWidget {
  Q_OBJECT

 public:
  explicit AdmissionPage(const QString& waiting_words);

  /// `may_watch` offers to come in as a spectator instead.
  void show_failure(const QString& reason, bool may_watch);
  void ask_for_password(bool was_wrong);

 signals:
  void retry_asked();
  void password_given(const std::string& password);
  void watch_asked();
  void cancelled();

 private:
  QLabel* heading_;
  QLabel* detail_;
  QLineEdit* password_;
  QPushButton* back_;
  QPushButton* watch_;
  QPushButton* retry_;
};

}  // namespace ludo
