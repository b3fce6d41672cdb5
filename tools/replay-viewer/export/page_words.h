#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include "replays/analysis/timeline.h"

namespace ludo {

/// What a page leaves out.
struct Omissions {
  std::uint32_t stride = 1;  // It has the picture of one step in this many.
  bool moves = false;        // It lists only the moves of those steps.
  bool replay = false;       // The replay is too large for it.
};

/// All that a page says, in the present language. It is plain text.
class PageWords {
  Q_DECLARE_TR_FUNCTIONS(PageWords)

 public:
  PageWords(const Timeline& timeline, Viewpoint viewpoint) : timeline_(timeline), viewpoint_(viewpoint) {}

  QString title() const;
  QString result() const;
  /// For a reader whose browser does not run the player.
  static QString apology();
  /// By the names that page.html and the player know them by.
  QJsonObject labels(const Omissions& omissions) const;
  /// A [name, standing] for each seat.
  QJsonArray players() const;
  /// A [step, seat, marker, text] for each line of the move list. -1 stands for no seat and for no marker.
  QJsonArray moves(const Omissions& omissions) const;

 private:
  QString subtitle() const;
  static QString omission_words(const Omissions& omissions);

  const Timeline& timeline_;
  Viewpoint viewpoint_;
};

}  // namespace ludo
