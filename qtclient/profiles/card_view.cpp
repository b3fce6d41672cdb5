#include "qtclient/profiles/card_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

#include "qtclient/model/background.h"
#include "qtclient/profiles/avatar.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/marks.h"

namespace ludo {

CardView::CardView(ProfileCard card, bool signed_in)
    : card_(std::move(card)),
      passphrase_(make_line_edit(tr("Passphrase"), "passphrase", tr("Passphrase"))),
      news_(wrapped_label()) {
  news_->setObjectName("news");
  auto* const column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(10);
  column->addLayout(make_heading());
  column->addSpacing(4);
  column->addWidget(plain_label(tr("Public key"), "muted"));
  column->addWidget(make_key_box());
  column->addWidget(wrapped_label(
      tr("It shows that a replay is yours, and is safe to share. A teacher may ask for it for the class's roster."),
      "small"));
  column->addStretch(1);
  column->addWidget(news_);
  column->addLayout(make_buttons(signed_in));
}

QLayout* CardView::make_heading() {
  auto* const words = new QVBoxLayout;
  words->setSpacing(0);
  words->addStretch();
  words->addWidget(new ElidedLabel(to_qt(card_.details.name), {.pixels = 22, .bold = true}));
  if (!card_.details.email.empty()) words->addWidget(new ElidedLabel(to_qt(card_.details.email), {.muted = true}));
  words->addStretch();
  auto* const row = new QHBoxLayout;
  row->setSpacing(14);
  row->addWidget(new Drawing(
      {64, 64}, [this](QPainter& painter, const QRectF& area) { draw_avatar(painter, area, card_.details); }));
  row->addLayout(words, 1);
  return row;
}

QWidget* CardView::make_key_box() {
  const QString key = to_qt(to_hex(card_.key));
  QLabel* const digits = plain_label(key.left(32) + '\n' + key.mid(32));
  digits->setFont(QFont("DejaVu Sans Mono"));
  QPushButton* const copy = make_button(tr("&Copy"), "copy_key");
  connect(copy, &QPushButton::clicked, this, [this, key] {
    QApplication::clipboard()->setText(key);
    news_->setText(tr("The public key is copied."));
  });
  auto* const box = new QFrame;
  box->setProperty("sunken", true);
  auto* const row = new QHBoxLayout(box);
  row->addWidget(digits, 1);
  row->addWidget(copy);
  return box;
}

QLayout* CardView::make_buttons(bool signed_in) {
  QPushButton* const save = make_button(tr("E&xport…"), "export");
  QPushButton* const go = signed_in ? make_button(tr("&Edit"), "edit", Emphasis::primary)
                                    : make_button(tr("&Sign in"), "sign_in", Emphasis::primary);
  passphrase_->setEchoMode(QLineEdit::Password);
  passphrase_->setParent(this);
  passphrase_->setVisible(card_.locked && !signed_in);
  passphrase_->setMinimumWidth(200);
  setFocusProxy(card_.locked && !signed_in ? static_cast<QWidget*>(passphrase_) : go);
  connect(passphrase_, &QLineEdit::returnPressed, go, &QPushButton::click);
  connect(go, &QPushButton::clicked, this, signed_in ? &CardView::edit_asked : &CardView::sign_in);
  connect(save, &QPushButton::clicked, this, [this] {
    ask_for_new_file(*this, tr("Export the profile"),
                     QDir::home().filePath(file_stem(card_.details.name) + ".ludoprofile"),
                     tr("Profiles (*.ludoprofile)"), [this](const std::filesystem::path& file) { export_to(file); });
  });
  auto* const row = new QHBoxLayout;
  row->addWidget(save);
  row->addStretch();
  row->addWidget(passphrase_);
  row->addWidget(go);
  return row;
}

void CardView::export_to(const std::filesystem::path& file) {
  const Result<void> written = export_profile(card_.folder, file);
  if (!written) return news_->setText(sentence(written.error().text()));
  news_->setText((card_.locked ? tr("Saved as %1. Its key is locked with the profile's passphrase.")
                               : tr("Saved as %1. Keep it private: whoever has it can play as you."))
                     .arg(to_qt(file)));
}

void CardView::sign_in() {
  setEnabled(false);
  in_background(
      this,
      [folder = card_.folder, typed = passphrase_->text().toStdString()] { return unlock_profile(folder, typed); },
      [this](const Result<Profile>& profile) {
        setEnabled(true);
        setFocus();
        passphrase_->clear();
        if (!profile) return news_->setText(sentence(profile.error().text()));
        emit unlocked(*profile);
      });
}

}  // namespace ludo
