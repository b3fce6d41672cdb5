#pragma once

#include "profiles/profile.h"
#include "ui/widgets/layouts.h"

namespace ludo {

/// The people who share this computer. It is a page of the main window, or a window of its own before anyone has
/// signed in.
class ProfilesPage : public QWidget {
  Q_OBJECT

 public:
  /// The profile in `first` is listed wherever it lies, and is chosen to begin with.
  ProfilesPage(std::filesystem::path first, std::optional<Profile> signed_in);

  void import_from(const std::filesystem::path& file);

 signals:
  /// Also when the one who is signed in has changed their profile.
  void signed_in(const ludo::Profile& profile);
  void left();

 private:
  QWidget* make_list_panel();
  bool is_signed_in(const ProfileCard& card) const { return own_ && own_->folder == card.folder; }
  void list_cards(const std::filesystem::path& chosen);
  void show_card(const ProfileCard& card);
  void show_form(const ProfileCard& card, const std::optional<Profile>& edited);
  void show_side(QWidget* side);

  std::filesystem::path first_;
  std::optional<Profile> own_;
  std::size_t listed_ = 0;
  ScrollList* list_ = new ScrollList(5);
  QWidget* side_panel_ = make_panel({}, 8, {20, 16, 20, 12});
  QWidget* side_ = nullptr;
  QLabel* problem_;
};

}  // namespace ludo
