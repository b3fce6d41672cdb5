#include "qtclient/profiles/card_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

#include "qtclient/profiles/avatar.h"
#include "ui/app/background.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/layouts.h"

namespace ludo {

CardView::CardView(ProfileCard card, bool signed_in)
    : card_(std::move(card)),
      passphrase_(make_line_edit(tr("Passphrase"), "passphrase", tr("Passphrase"))),
      news_(named(wrapped_label(), "news")) {
  QLabel* const advice = wrapped_label(
      tr("It shows that a replay is yours, and is safe to share. A teacher may ask for it for the class's roster."),
      "small");
  setLayout(vbox({make_heading(), plain_label(tr("Public key"), "muted"), make_key_box(), advice, Stretch{1}, news_,
                  make_buttons(signed_in)},
                 10, {}));
}

QLayout* CardView::make_heading() {
  QWidget* const avatar = make_drawing(
      {64, 64}, [this](QPainter& painter, const QRectF& area) { draw_avatar(painter, area, card_.details); });
  QLayout* const words = page_heading(to_qt(card_.details.name), to_qt(card_.details.email));
  return hbox({avatar, {vbox({Stretch(), words, Stretch()}), 1}}, 14, {0, 0, 0, 4});
}

QWidget* CardView::make_key_box() {
  const QString key = to_qt(to_hex(card_.key));
  QLabel* const digits = plain_label(key.left(32) + '\n' + key.mid(32));
  digits->setFont(QFont("DejaVu Sans Mono"));
  QPushButton* const copy = make_button(tr("&Copy"), "copy_key", this, [this, key] {
    QApplication::clipboard()->setText(key);
    news_->setText(tr("The public key is copied."));
  });
  return make_frame(hbox({{digits, 1}, copy}), "sunken");
}

QLayout* CardView::make_buttons(bool signed_in) {
  QPushButton* const save = make_button(tr("E&xport…"), "export");
  QPushButton* const go = signed_in ? make_button(tr("&Edit"), "edit", {.primary = true})
                                    : make_button(tr("&Sign in"), "sign_in", {.primary = true});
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
  return hbox({save, Stretch(), passphrase_, go});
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
