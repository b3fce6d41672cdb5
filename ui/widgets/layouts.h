#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include "ui/widgets/widgets.h"

namespace ludo {

struct Stretch {
  int share = 0;
};

/// A widget, a layout or empty space in a row or a column, with its share of the spare room.
struct LayoutItem {
  LayoutItem(QWidget* item, int stretch = 0, Qt::Alignment where = {})
      : widget(item), share(stretch), alignment(where) {}
  LayoutItem(QLayout* item, int stretch = 0) : layout(item), share(stretch) {}
  LayoutItem(Stretch space) : share(space.share) {}

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int share;
  Qt::Alignment alignment;
};

using LayoutItems = std::initializer_list<LayoutItem>;

/// As a spacing or a margin: whatever the style gives.
inline constexpr int kByStyle = -1;
inline constexpr QMargins kStyleMargins(kByStyle, kByStyle, kByStyle, kByStyle);

QBoxLayout* hbox(LayoutItems items, int spacing = kByStyle, QMargins margins = kStyleMargins);
QBoxLayout* vbox(LayoutItems items, int spacing = kByStyle, QMargins margins = kStyleMargins);
/// A widget with that layout. `role` is a property that the style sheet knows, such as "sunken".
QFrame* make_frame(QLayout* layout, const char* role = nullptr);
/// A column on a plate.
QFrame* make_panel(LayoutItems items, int spacing = 8, QMargins margins = {14, 12, 14, 12});
/// A page's title over a muted line.
QBoxLayout* page_heading(const QString& title, const QString& subtitle);
/// Lays a page out as a column, which stays together in the middle of a large window.
void centre_page(QWidget& page, QSize size_max, LayoutItems items);

/// Widgets one under the other, which scroll up and down with no frame or background of their own.
class ScrollList : public QScrollArea {
 public:
  explicit ScrollList(int spacing, const QString& when_empty = {});

  void add(QWidget* row);
  /// The rows live a moment longer, since one of their buttons may be the caller.
  void clear();

 private:
  QLabel* empty_;
  QBoxLayout* column_;
  std::vector<QWidget*> rows_;
};

}  // namespace ludo
