#include "ui/widgets/page_stack.h"

namespace ludo {

PageStack::PageStack(QWidget* home) {
  stack_->addWidget(home);
  setLayout(vbox({notices_, {stack_, 1}}, 0, {}));
}

void PageStack::show_page(QWidget* next) {
  QWidget* const last = std::exchange(page_, next);
  if (last != nullptr) {
    // It may be the sender of this very call, so it lives a moment longer, but must no longer act.
    for (QObject* const child : last->findChildren<QObject*>()) child->disconnect(last);
    last->blockSignals(true);
    last->deleteLater();
  }
  stack_->setCurrentIndex(next != nullptr ? stack_->addWidget(next) : 0);
  stack_->currentWidget()->setFocus();
  if (last != nullptr) stack_->removeWidget(last);
  notices_->clear();
  emit changed();
}

}  // namespace ludo
