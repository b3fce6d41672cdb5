#include "ui/widgets/notice_bar.h"

#include <QAccessible>
#include <QTimer>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

class NoticeBar::Strip : public QWidget {
 public:
  Strip(const Notice& notice, const std::function<void()>& close)
      : notice_(notice), label_(wrapped_label(notice.text)) {
    setLayout(hbox({{named(label_, "notice"), 1}}, kByStyle, {42, 5, 8, 5}));
    setMinimumHeight(38);
    std::vector<Notice::Choice> choices = notice.choices;
    if (notice.closable) choices.push_back({NoticeBar::tr("Close"), "close_notice", close});
    for (const Notice::Choice& choice : choices) {
      layout()->addWidget(
          make_button(choice.text, choice.name, this, choice.action, {.compact = true, .click_takes_focus = false}));
    }
  }

  /// A countdown changes only the words, and must not pull the button from under the pointer.
  bool reword(const Notice& notice) {
    if (notice.closable || notice.tone != notice_.tone || notice.choices.size() != notice_.choices.size()) return false;
    label_->setText(notice.text);
    return true;
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const bool news = notice_.tone == Notice::Tone::news;
    const QColor color = news ? theme().good : notice_.tone == Notice::Tone::warning ? theme().warning : theme().danger;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(color, 0.7));
    painter.setBrush(mix(theme().panel, color, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    draw_pill(painter, {22, height() / 2.0}, news ? "i" : "!", 13, color);
  }

 private:
  Notice notice_;
  QLabel* label_;
};

NoticeBar::NoticeBar() {
  setLayout(vbox({}, 4, {10, 6, 10, 0}));
  hide();
}

void NoticeBar::post(const QString& topic, const Notice& notice) {
  if (const auto shown = strips_.find(topic); shown != strips_.end() && shown->second->reword(notice)) return;
  withdraw(topic);
  Strip* const strip = named(new Strip(notice, [this, topic] { withdraw(topic); }), topic, notice.text);
  strips_[topic] = strip;
  layout()->addWidget(strip);
  strip->show();
  show();
  QAccessibleEvent alert(strip, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void NoticeBar::remark(const QString& text) {
  constexpr int kRemarkMs = 10'000;
  post("remark", {Notice::Tone::warning, text});
  const Strip* const strip = strips_["remark"];
  QTimer::singleShot(kRemarkMs, strip, [this, strip] {
    if (!strip->isHidden()) withdraw("remark");
  });
}

void NoticeBar::withdraw(const QString& topic) {
  const auto shown = strips_.find(topic);
  if (shown == strips_.end()) return;
  shown->second->hide();
  shown->second->deleteLater();
  strips_.erase(shown);
  setVisible(!strips_.empty());
}

void NoticeBar::clear() {
  while (!strips_.empty()) withdraw(QString(strips_.begin()->first));
}

}  // namespace ludo
