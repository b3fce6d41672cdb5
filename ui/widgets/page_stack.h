#pragma once

#include <QStackedWidget>

#include "ui/widgets/notice_bar.h"

namespace ludo {

/// What a window holds: notices over either its home page, which is kept, or one other page.
class PageStack : public QWidget {
  Q_OBJECT

 public:
  explicit PageStack(QWidget* home);

  /// Takes the page, or goes home if it is null. The page before goes, and so do the notices.
  void show_page(QWidget* next);
  NoticeBar& notices() { return *notices_; }
  bool at_home() const { return page_ == nullptr; }
  /// Null unless a page of that class is shown.
  template <class Page>
  Page* page() const {
    return qobject_cast<Page*>(page_);
  }

 signals:
  void changed();

 private:
  NoticeBar* notices_ = new NoticeBar;
  QStackedWidget* stack_ = new QStackedWidget;
  QWidget* page_ = nullptr;
};

}  // namespace ludo
