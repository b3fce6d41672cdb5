#pragma once

#include "qtclient/app/main_window.h"
#include "qtclient/profiles/profiles_page.h"

namespace ludo {

/// Gives whoever signs in a main window of their own, with their own preferences, in place of the last one.
class SignIn : public QObject {
  Q_OBJECT

 public:
  /// `on_start` is for the first main window.
  SignIn(std::optional<std::uint32_t> bind, std::function<void(MainWindow&)> on_start);

  /// Opens the profile's window, unless it needs a passphrase or `ask_who`: then the list of profiles comes first.
  void open(const ProfileCard& card, bool ask_who);

  /// Whichever is shown.
  QWidget& window() const { return *window_; }

 private:
  void enter(Profile profile);
  void enter_soon(const Profile& profile);

  std::optional<std::uint32_t> bind_;
  std::function<void(MainWindow&)> on_start_;
  std::unique_ptr<Preferences> preferences_;
  std::unique_ptr<QWidget> window_;
};

}  // namespace ludo
