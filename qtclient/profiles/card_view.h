#pragma once

#include "profiles/profile.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// One profile: its public key, and the ways to sign in to it, export it and edit it.
class CardView : public QWidget {
  Q_OBJECT

 public:
  CardView(ProfileCard card, bool signed_in);

  void export_to(const std::filesystem::path& file);

 signals:
  void unlocked(const ludo::Profile& profile);
  void edit_asked();

 private:
  QLayout* make_heading();
  QWidget* make_key_box();
  QLayout* make_buttons(bool signed_in);
  void sign_in();

  ProfileCard card_;
  QLineEdit* passphrase_;
  QLabel* news_;
};

}  // namespace ludo
