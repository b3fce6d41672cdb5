#include "ui/widgets/layouts.h"

namespace ludo {
namespace {

QBoxLayout* filled_box(QBoxLayout* box, LayoutItems items, int spacing, QMargins margins) {
  box->setSpacing(spacing);
  box->setContentsMargins(margins);
  for (const LayoutItem& item : items) {
    if (item.widget != nullptr) {
      box->addWidget(item.widget, item.share, item.alignment);
    } else if (item.layout != nullptr) {
      box->addLayout(item.layout, item.share);
    } else {
      box->addStretch(item.share);
    }
  }
  return box;
}

}  // namespace

QBoxLayout* hbox(LayoutItems items, int spacing, QMargins margins) {
  return filled_box(new QHBoxLayout, items, spacing, margins);
}

QBoxLayout* vbox(LayoutItems items, int spacing, QMargins margins) {
  return filled_box(new QVBoxLayout, items, spacing, margins);
}

QFrame* make_frame(QLayout* layout, const char* role) {
  auto* const frame = new QFrame;
  if (role != nullptr) frame->setProperty(role, true);
  frame->setLayout(layout);
  return frame;
}

QFrame* make_panel(LayoutItems items, int spacing, QMargins margins) {
  return make_frame(vbox(items, spacing, margins), "panel");
}

QBoxLayout* page_heading(const QString& title, const QString& subtitle) {
  return vbox({new ElidedLabel(title, {.pixels = 22, .bold = true}), new ElidedLabel(subtitle, {.muted = true})}, 0);
}

void centre_page(QWidget& page, QSize size_max, LayoutItems items) {
  QWidget* const content = make_frame(vbox(items, 12, {}));
  content->setMaximumSize(size_max);
  auto* const outer = new QGridLayout(&page);
  outer->setContentsMargins(16, 10, 16, 14);
  outer->addWidget(content);
}

ScrollList::ScrollList(int spacing, const QString& when_empty)
    : empty_(wrapped_label(when_empty, "muted")), column_(vbox({{empty_, 1}, Stretch()}, spacing, {})) {
  empty_->setAlignment(Qt::AlignCenter);
  setWidget(make_frame(column_));
  widget()->setAutoFillBackground(false);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setProperty("bare", true);
  setMinimumHeight(48);
}

void ScrollList::add(QWidget* row) {
  empty_->hide();
  rows_.push_back(row);
  column_->insertWidget(column_->count() - 1, row);
}

void ScrollList::clear() {
  for (QWidget* const row : std::exchange(rows_, {})) {
    row->hide();
    row->deleteLater();
  }
  empty_->show();
}

}  // namespace ludo
