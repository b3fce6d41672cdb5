#include "qtclient/profiles/profiles_page.h"

#include <QDir>
#include <QScrollArea>

#include "qtclient/profiles/avatar.h"
#include "qtclient/profiles/card_view.h"
#include "qtclient/profiles/profile_form.h"
#include "ui/widgets/file_choice.h"

namespace ludo {

ProfilesPage::ProfilesPage(std::filesystem::path first, std::optional<Profile> signed_in)
    : first_(std::move(first)), own_(std::move(signed_in)), problem_(wrapped_label({}, "problem")) {
  QVBoxLayout* const page = centred_page(*this, {900, 540});
  page->addWidget(plain_label(tr("Who is playing?"), "title"));
  auto* const row = new QHBoxLayout;
  page->addLayout(row, 1);
  add_list_panel(*row);
  side_panel_ = add_panel(*row, 3);
  side_panel_->setContentsMargins(20, 16, 20, 12);

  QPushButton* const back = make_button(own_ ? tr("&Back") : tr("&Quit"), "back");
  connect(back, &QPushButton::clicked, this, &ProfilesPage::left);
  problem_->setObjectName("list_problem");
  auto* const foot = new QHBoxLayout;
  foot->addWidget(back);
  foot->addWidget(problem_, 1);
  page->addLayout(foot);
  list_cards(first_);
}

void ProfilesPage::add_list_panel(QBoxLayout& row) {
  QVBoxLayout* const panel = add_panel(row, 2);
  list_ = scrolling(new QWidget);
  panel->addWidget(list_, 1);
  QPushButton* const create = make_button(tr("&New profile"), "new_profile");
  QPushButton* const bring = make_button(tr("&Import…"), "import");
  auto* const buttons = new QHBoxLayout;
  buttons->addWidget(create);
  buttons->addWidget(bring);
  panel->addLayout(buttons);
  connect(create, &QPushButton::clicked, this, [this] {
    list_cards({});
    show_form({.details = {.colour = std::string(kProfileColours[listed_ % kProfileColours.size()])}}, std::nullopt);
  });
  connect(bring, &QPushButton::clicked, this, [this] {
    ask_for_file(*this, tr("Import a profile"), QDir::homePath(), tr("Profiles (*.ludoprofile);;All files (*)"),
                 [this](const std::filesystem::path& file) { import_from(file); });
  });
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
  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  column->setContentsMargins({});
  column->setSpacing(5);
  for (const ProfileCard& card : list.cards) {
    auto* const tile = new ProfileTile(card.details, is_signed_in(card) ? tr("Signed in")
                                                     : card.locked      ? tr("Locked with a passphrase")
                                                                        : tr("No passphrase"));
    tile->setObjectName(QString("profile_%1").arg(column->count()));
    column->addWidget(tile);
    connect(tile, &ProfileTile::clicked, this, [this, card] { show_card(card); });
    if (card.folder != chosen) continue;
    tile->setChecked(true);
    show_card(card);
    side_->setFocus();
  }
  column->addStretch();
  list_->setWidget(content);
  content->setAutoFillBackground(false);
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
  side_panel_->addWidget(side);
  side->show();
  setFocusProxy(side);
  if (QWidget* const last = std::exchange(side_, side)) {
    last->hide();
    last->deleteLater();
  }
}

}  // namespace ludo
