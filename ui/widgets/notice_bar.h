#pragma once

#include <QWidget>
#include <functional>
#include <map>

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
  Q_OBJECT

 public:
  NoticeBar();

  /// A notice on a topic that is already shown takes its place.
  void post(const QString& topic, const Notice& notice);
  /// The same for a remark that goes away by itself.
  void remark(const QString& text);
  void withdraw(const QString& topic);
  void clear();

 private:
  class Strip;
  std::map<QString, Strip*> strips_;
};

}  // namespace ludo
