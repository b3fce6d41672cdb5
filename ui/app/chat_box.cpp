#include "ui/app/chat_box.h"

#include <QKeyEvent>

#include "core/log/entry.h"
#include "ui/widgets/layouts.h"

namespace ludo {

ChatBox::ChatBox()
    : log_(new LineLog(tr("Chat"), "chat")),
      line_(make_line_edit(tr("Chat message"), "chat_line", tr("Say something…"))) {
  setLayout(vbox({{log_, 1}, line_}, 4, {}));
  setFocusProxy(line_);
  log_->setPlaceholderText(tr("Chat"));
  line_->setMaxLength(kChatBytesMax);
  connect(line_, &QLineEdit::returnPressed, this, [this] {
    if (const std::string text = typed_line(*line_, kChatBytesMax); !text.empty()) emit said(text);
    line_->clear();
    emit done_typing();
  });
}

void ChatBox::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(event->key() == Qt::Key_Escape);
  if (event->isAccepted()) emit done_typing();
}

}  // namespace ludo
