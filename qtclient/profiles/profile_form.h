#pragma once

#include "profiles/profile.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QFormLayout;

namespace ludo {

/// Makes a profile, or changes the one that is signed in.
class ProfileForm : public QWidget {
  Q_OBJECT

 public:
  /// `card` belongs to `edited`; for a new profile it only suggests a colour.
  ProfileForm(const ProfileCard& card, std::optional<Profile> edited);

 signals:
  void saved(const ludo::Profile& profile);
  void cancelled();

 private:
  QWidget* make_swatches();
  void add_passphrase_rows(QFormLayout& form);
  void save();

  std::optional<Profile> edited_;
  bool was_locked_;
  std::string colour_;
  QLineEdit* name_;
  QLineEdit* email_;
  QCheckBox* lock_;
  QLineEdit* passphrase_;
  QLineEdit* again_;
  QLabel* problem_;
};

}  // namespace ludo
