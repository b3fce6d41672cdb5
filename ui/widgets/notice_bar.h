#pragma once

#include <map>

#include "core/base/result.h"
#include "ui/widgets/layouts.h"

namespace ludo {

struct Notice {
  enum class Tone : std::uint8_t { news, warning, danger };

  struct Choice {
    QString text;
    const char* name;  // Of its button.
    std::function<void()> action;
  };

  Tone tone = Tone::news;
  QString text;
  std::vector<Choice> choices;
  bool closable = true;
};

/// Strips across the top of the window, in place of message boxes: none of them stops the game or takes the keyboard.
class NoticeBar : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(NoticeBar)

 public:
  NoticeBar();

  /// A notice on a topic that is already shown takes its place.
  void post(const QString& topic, const Notice& notice);
  /// The same for a remark that goes away by itself.
  void remark(const QString& text);
  void remark(const Error& error) { remark(sentence(error.text())); }
  void withdraw(const QString& topic);
  void clear();

 private:
  class Strip;
  std::map<QString, Strip*> strips_;
};

}  // namespace ludo
