#pragma once

#include "profiles/profile.h"
#include "ui/widgets/controls.h"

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
  void add_list_panel(QBoxLayout& row);
  bool is_signed_in(const ProfileCard& card) const { return own_ && own_->folder == card.folder; }
  void list_cards(const std::filesystem::path& chosen);
  void show_card(const ProfileCard& card);
  void show_form(const ProfileCard& card, const std::optional<Profile>& edited);
  void show_side(QWidget* side);

  std::filesystem::path first_;
  std::optional<Profile> own_;
  std::size_t listed_ = 0;
  QScrollArea* list_ = nullptr;
  QVBoxLayout* side_panel_;
  QWidget* side_ = nullptr;
  QLabel* problem_;
};

}  // namespace ludo
