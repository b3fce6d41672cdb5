#pragma once

#include <QAbstractButton>

#include "profiles/profile.h"

namespace ludo {

/// A disc in the profile's colour, with the name's first letter.
void draw_avatar(QPainter& painter, const QRectF& area, const ProfileDetails& details);
QIcon avatar_icon(const ProfileDetails& details);

/// The start of a key, for people to compare: "1a2b 3c4d 5e6f 7a8b".
QString key_fingerprint(const PublicKey& key);

/// One profile in a list, of which one is chosen.
class ProfileTile : public QAbstractButton {
 public:
  ProfileTile(ProfileDetails details, const QString& state);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  ProfileDetails details_;
};

/// One colour in a row, of which one is chosen.
class Swatch : public QAbstractButton {
 public:
  Swatch(const QColor& colour, const QString& name);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QColor colour_;
};

}  // namespace ludo
