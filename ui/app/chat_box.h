#pragma once

#include <QLineEdit>

#include "ui/widgets/line_log.h"

namespace ludo {

class ChatBox : public QWidget {
  Q_OBJECT

 public:
  ChatBox();

  LineLog& log() { return *log_; }

 signals:
  void said(const std::string& text);
  /// After Enter or Esc.
  void done_typing();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  LineLog* log_;
  QLineEdit* line_;
};

}  // namespace ludo
