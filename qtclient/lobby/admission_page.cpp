#include "qtclient/lobby/admission_page.h"

#include "ui/app/application.h"
#include "ui/widgets/layouts.h"

namespace ludo {

AdmissionPage::AdmissionPage(const QString& waiting_words)
    : heading_(wrapped_label(waiting_words, "heading")),
      detail_(named(wrapped_label({}, "muted"), "reason")),
      password_(make_line_edit(tr("Password"), "password", tr("Password"))),
      back_(make_button(tr("&Cancel"), "back", this, &AdmissionPage::cancelled)),
      watch_(make_button(tr("&Watch instead"), "watch", this, &AdmissionPage::watch_asked)),
      retry_(make_button(tr("Try again"), "retry", {.primary = true})) {
  for (QLabel* const label : {heading_, detail_}) label->setAlignment(Qt::AlignHCenter);
  password_->setEchoMode(QLineEdit::Password);
  password_->setFixedWidth(260);
  QWidget* const card = make_panel({Stretch(),
                                    {make_drawing({52, 52}, draw_logo), 0, Qt::AlignHCenter},
                                    heading_,
                                    detail_,
                                    {password_, 0, Qt::AlignHCenter},
                                    hbox({Stretch(), back_, watch_, retry_, Stretch()}),
                                    Stretch()},
                                   12, {28, 22, 28, 22});
  centre_page(*this, {540, 300}, {card});
  for (QWidget* const later : std::initializer_list<QWidget*>{detail_, password_, watch_, retry_}) later->hide();

  connect(password_, &QLineEdit::returnPressed, retry_, &QPushButton::click);
  connect(retry_, &QPushButton::clicked, this, [this] {
    if (password_->isHidden()) {
      emit retry_asked();
    } else {
      emit password_given(password_->text().toStdString());
    }
  });
}

void AdmissionPage::show_failure(const QString& reason, bool may_watch) {
  heading_->setText(tr("That did not work"));
  detail_->setText(reason);
  detail_->show();
  back_->setText(tr("&Back"));
  watch_->setVisible(may_watch);
  retry_->show();
  retry_->setFocus();
}

void AdmissionPage::ask_for_password(bool was_wrong) {
  show_failure(was_wrong ? tr("That was not the right one.") : tr("Ask its host."), false);
  heading_->setText(tr("This table has a password"));
  retry_->setText(tr("Enter"));
  password_->show();
  password_->setFocus();
}

}  // namespace ludo
