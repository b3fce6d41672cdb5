#include "qtclient/profiles/profiles_page.h"

#include <QDir>

#include "qtclient/profiles/avatar.h"
#include "qtclient/profiles/card_view.h"
#include "qtclient/profiles/profile_form.h"
#include "ui/widgets/file_choice.h"

namespace ludo {

ProfilesPage::ProfilesPage(std::filesystem::path first, std::optional<Profile> signed_in)
    : first_(std::move(first)), own_(std::move(signed_in)), problem_(wrapped_label({}, "problem")) {
  QPushButton* const back = make_button(own_ ? tr("&Back") : tr("&Quit"), "back", this, &ProfilesPage::left);
  centre_page(*this, {900, 540},
              {plain_label(tr("Who is playing?"), "title"),
               {hbox({{make_list_panel(), 2}, {side_panel_, 3}}), 1},
               hbox({back, {named(problem_, "list_problem"), 1}})});
  list_cards(first_);
}

QWidget* ProfilesPage::make_list_panel() {
  QPushButton* const create = make_button(tr("&New profile"), "new_profile", this, [this] {
    list_cards({});
    show_form({.details = {.colour = std::string(kProfileColours[listed_ % kProfileColours.size()])}}, std::nullopt);
  });
  QPushButton* const bring = make_button(tr("&Import…"), "import", this, [this] {
    ask_for_file(*this, tr("Import a profile"), QDir::homePath(), tr("Profiles (*.ludoprofile);;All files (*)"),
                 [this](const std::filesystem::path& file) { import_from(file); });
  });
  return make_panel({{list_, 1}, hbox({create, bring})});
}

void ProfilesPage::import_from(const std::filesystem::path& file) {
  const Result<ProfileCard> card = import_profile(file);
  card ? list_cards(card->folder) : problem_->setText(sentence(card.error().text()));
}

void ProfilesPage::list_cards(const std::filesystem::path& chosen) {
  ProfileList list = list_profiles();
  if (const Result<ProfileCard> first = read_card(first_)) {
    const auto same = std::ranges::find(list.cards, first->key, &ProfileCard::key);
    same == list.cards.end() ? list.cards.push_back(*first) : void(*same = *first);
  }
  listed_ = list.cards.size();
  problem_->setText(list.unreadable.empty() ? QString() : sentence(list.unreadable.front().text()));
  list_->clear();
  for (const ProfileCard& card : list.cards) {
    auto* const tile = new ProfileTile(card.details, is_signed_in(card) ? tr("Signed in")
                                                     : card.locked      ? tr("Locked with a passphrase")
                                                                        : tr("No passphrase"));
    list_->add(named(tile, QString("profile_%1").arg(&card - list.cards.data())));
    connect(tile, &ProfileTile::clicked, this, [this, card] { show_card(card); });
    if (card.folder != chosen) continue;
    tile->setChecked(true);
    show_card(card);
    side_->setFocus();
  }
}

void ProfilesPage::show_card(const ProfileCard& card) {
  auto* const view = new CardView(card, is_signed_in(card));
  connect(view, &CardView::unlocked, this, &ProfilesPage::signed_in);
  connect(view, &CardView::edit_asked, this, [this, card] { show_form(card, own_); });
  show_side(view);
  if (list_->underMouse()) view->setFocus();  // The arrow keys stay in the list.
}

void ProfilesPage::show_form(const ProfileCard& card, const std::optional<Profile>& edited) {
  auto* const form = new ProfileForm(card, edited);
  connect(form, &ProfileForm::saved, this, &ProfilesPage::signed_in);
  connect(form, &ProfileForm::cancelled, this, [this] { list_cards(first_); });
  show_side(form);
  form->setFocus();
}

void ProfilesPage::show_side(QWidget* side) {
  side_panel_->layout()->addWidget(side);
  side->show();
  setFocusProxy(side);
  if (QWidget* const last = std::exchange(side_, side)) {
    last->hide();
    last->deleteLater();
  }
}

}  // namespace ludo
