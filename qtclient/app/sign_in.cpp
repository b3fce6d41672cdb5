#include "qtclient/app/sign_in.h"

#include <QTimer>
#include <tuple>

#include "platform/files.h"
#include "platform/passphrase.h"
#include "profiles/profile_json.h"
#include "ui/app/application.h"

namespace ludo {

SignIn::SignIn(std::optional<std::uint32_t> bind, std::function<void(MainWindow&)> on_start)
    : bind_(bind), on_start_(std::move(on_start)) {}

void SignIn::open(const ProfileCard& card, bool ask_who) {
  preferences_ = std::make_unique<Preferences>(card.folder);
  start_application(kClientProgram, *preferences_);
  if (const std::optional<std::string> given = passphrase_from_environment(); !ask_who && (given || !card.locked)) {
    if (const Result<Profile> profile = unlock_profile(card.folder, given.value_or(""))) return enter(*profile);
  }
  auto page = std::make_unique<ProfilesPage>(card.folder, std::nullopt);
  connect(page.get(), &ProfilesPage::signed_in, this, &SignIn::enter_soon);
  connect(page.get(), &ProfilesPage::left, page.get(), &QWidget::close);
  page->resize(900, 540);
  page->show();
  page->setFocus();
  window_ = std::move(page);
}

/// The window that asks is about to be destroyed.
void SignIn::enter_soon(const Profile& profile) {
  QTimer::singleShot(0, this, [this, profile] {
    if (profile.folder.parent_path() == current_profile_folder().parent_path()) {
      std::ignore = make_current(profile.folder);  // It only saves a click next time.
    }
    enter(profile);
  });
}

void SignIn::enter(Profile profile) {
  auto preferences = std::make_unique<Preferences>(profile.folder);
  if (preferences->file() != preferences_->file()) preferences->apply();
  if (profile.name == kUnnamedPlayer && !file_exists(profile.folder / kDetailsFile))
    profile.name = tr("Player").toStdString();
  auto next = std::make_unique<MainWindow>(profile, bind_, *preferences);
  connect(next.get(), &MainWindow::signed_in, this, &SignIn::enter_soon);
  if (qobject_cast<MainWindow*>(window_.get()) != nullptr) next->restoreGeometry(window_->saveGeometry());
  if (on_start_) std::exchange(on_start_, {})(*next);
  next->show();  // Before the last one closes, or the program would end.
  if (window_) window_->close();
  window_ = std::move(next);
  preferences_ = std::move(preferences);
}

}  // namespace ludo
