#include "qtclient/lobby/admission_page.h"

#include "ui/app/application.h"
#include "ui/widgets/marks.h"

namespace ludo {

AdmissionPage::AdmissionPage(const QString& waiting_words)
    : heading_(wrapped_label(waiting_words, "heading")),
      detail_(wrapped_label({}, "muted")),
      password_(make_line_edit(tr("Password"), "password", tr("Password"))),
      back_(make_button(tr("&Cancel"), "back")),
      watch_(make_button(tr("&Watch instead"), "watch")),
      retry_(make_button(tr("Try again"), "retry", Emphasis::primary)) {
  QVBoxLayout* const card = add_panel(*centred_page(*this, {540, 300}));
  card->setContentsMargins(28, 22, 28, 22);
  card->setSpacing(12);
  card->addStretch();
  card->addWidget(new Drawing({52, 52}, draw_logo), 0, Qt::AlignHCenter);
  for (QLabel* const label : {heading_, detail_}) {
    label->setAlignment(Qt::AlignHCenter);
    card->addWidget(label);
  }
  detail_->setObjectName("reason");
  password_->setEchoMode(QLineEdit::Password);
  password_->setFixedWidth(260);
  card->addWidget(password_, 0, Qt::AlignHCenter);
  auto* const buttons = new QHBoxLayout;
  buttons->addStretch();
  for (QPushButton* const button : {back_, watch_, retry_}) buttons->addWidget(button);
  buttons->addStretch();
  card->addLayout(buttons);
  card->addStretch();
  for (QWidget* const later : std::initializer_list<QWidget*>{detail_, password_, watch_, retry_}) later->hide();

  connect(back_, &QPushButton::clicked, this, &AdmissionPage::cancelled);
  connect(watch_, &QPushButton::clicked, this, &AdmissionPage::watch_asked);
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
