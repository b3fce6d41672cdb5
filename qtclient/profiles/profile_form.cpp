#include "qtclient/profiles/profile_form.h"

#include <QCheckBox>
#include <QFormLayout>

#include "qtclient/profiles/avatar.h"
#include "ui/app/background.h"
#include "ui/widgets/layouts.h"

namespace ludo {
namespace {

constexpr std::size_t kTypedBytesMax = 300;

/// With no passphrase, the key's file is left as it is.
Result<Profile> change_profile(Profile profile, const ProfileDetails& details,
                               const std::optional<std::string>& passphrase) {
  LUDO_TRY(save_details(profile.folder, details));
  if (passphrase) LUDO_TRY(set_passphrase(profile, *passphrase));
  profile.name = details.name;
  return profile;
}

}  // namespace

ProfileForm::ProfileForm(const ProfileCard& card, std::optional<Profile> edited)
    : edited_(std::move(edited)),
      was_locked_(card.locked),
      colour_(card.details.colour),
      name_(make_line_edit(tr("Name"), "profile_name", tr("As other players will see it"))),
      email_(make_line_edit(tr("Email"), "email", tr("Optional"))),
      lock_(new QCheckBox(tr("&Lock my key with a passphrase"))),
      passphrase_(make_line_edit(tr("Passphrase"), "new_passphrase",
                                 was_locked_ ? tr("Leave empty to keep the present one") : QString())),
      again_(make_line_edit(tr("Passphrase again"), "again")),
      problem_(wrapped_label({}, "problem")) {
  name_->setText(to_qt(card.details.name));
  email_->setText(to_qt(card.details.email));
  auto* const form = new QFormLayout;
  form->setSpacing(8);
  form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  form->addRow(tr("N&ame"), name_);
  form->addRow(tr("Colour"), make_swatches());
  form->addRow(tr("E&mail"), email_);
  add_passphrase_rows(*form);

  QLayout* const buttons = hbox({Stretch(), make_button(tr("Cancel"), "cancel", this, &ProfileForm::cancelled),
                                 make_button(edited_ ? tr("Save") : tr("Create and sign in"), "save", this,
                                             &ProfileForm::save, {.primary = true})});
  QLabel* const advice = wrapped_label(
      tr("A passphrase keeps others on this computer from playing as you. A forgotten one cannot be recovered."),
      "small");
  setLayout(vbox({plain_label(edited_ ? tr("Your profile") : tr("New profile"), "heading"), form, advice,
                  named(problem_, "problem"), Stretch{1}, buttons},
                 10, {}));
  setFocusProxy(name_);
  for (const QLineEdit* const edit : {name_, email_, passphrase_, again_}) {
    connect(edit, &QLineEdit::returnPressed, this, &ProfileForm::save);
  }
}

QWidget* ProfileForm::make_swatches() {
  const std::array<QString, kProfileColours.size()> names{tr("Blue"),   tr("Red"),       tr("Green"), tr("Violet"),
                                                          tr("Yellow"), tr("Turquoise"), tr("Pink"),  tr("Orange")};
  auto* const swatches = new QWidget;
  auto* const row = new QHBoxLayout(swatches);
  row->setContentsMargins({});
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string colour(kProfileColours[i]);
    auto* const swatch = new Swatch(QColor(to_qt(colour)), names[i]);
    row->addWidget(swatch);
    swatch->setChecked(colour == colour_);
    connect(swatch, &Swatch::clicked, this, [this, colour] { colour_ = colour; });
  }
  row->addStretch();
  return swatches;
}

void ProfileForm::add_passphrase_rows(QFormLayout& form) {
  lock_->setObjectName("lock");
  lock_->setChecked(was_locked_);
  form.addRow(QString(), lock_);
  form.addRow(tr("&Passphrase"), passphrase_);
  form.addRow(tr("Again"), again_);
  for (QLineEdit* const edit : {passphrase_, again_}) {
    edit->setEchoMode(QLineEdit::Password);
    for (QWidget* const part : {static_cast<QWidget*>(edit), form.labelForField(edit)}) {
      part->setEnabled(was_locked_);
      connect(lock_, &QCheckBox::toggled, part, &QWidget::setEnabled);
    }
  }
}

void ProfileForm::save() {
  const ProfileDetails details{typed_line(*name_, kTypedBytesMax), colour_, typed_line(*email_, kTypedBytesMax)};
  if (const Result<void> sound = check_details(details); !sound) {
    return problem_->setText(sentence(sound.error().text()));
  }
  std::optional<std::string> passphrase = std::string();
  if (lock_->isChecked()) {
    if (passphrase_->text() != again_->text()) return problem_->setText(tr("The two passphrases differ."));
    if (passphrase_->text().isEmpty() && !was_locked_) return problem_->setText(tr("Type a passphrase."));
    passphrase = passphrase_->text().isEmpty() ? std::nullopt : std::optional(passphrase_->text().toStdString());
  }
  setEnabled(false);
  in_background(
      this,
      [edited = edited_, details, passphrase] {
        return edited ? change_profile(*edited, details, passphrase) : create_profile(details, *passphrase);
      },
      [this](const Result<Profile>& profile) {
        setEnabled(true);
        setFocus();
        if (!profile) return problem_->setText(sentence(profile.error().text()));
        emit saved(*profile);
      });
}

}  // namespace ludo
