#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <functional>

#include "ui/widgets/qt_text.h"

namespace ludo {

/// Gives an object the name that tests find it by and, if `spoken` is not empty, the one that screen readers say.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& spoken = {}) {
  widget->setObjectName(name);
  if (!spoken.isEmpty()) widget->setAccessibleName(spoken);
  return widget;
}

/// A label that never reads HTML. `role` is a property that the style sheet knows, such as "muted" or "heading".
QLabel* plain_label(const QString& text = {}, const char* role = nullptr);
/// The same, over several lines if need be.
QLabel* wrapped_label(const QString& text = {}, const char* role = nullptr);

/// One line of plain text, cut with an ellipsis rather than widening its window, and whole in its tooltip.
class ElidedLabel : public QWidget {
 public:
  struct Look {
    int pixels = 13;
    bool bold = false;
    bool muted = false;
  };

  ElidedLabel(const QString& text, Look look);
  void set_text(const QString& text);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Look look_;
};

using DrawIn = std::function<void(QPainter& painter, const QRectF& area)>;

/// A widget of a fixed size that a function paints.
QWidget* make_drawing(QSize size, DrawIn draw);
QPixmap make_pixmap(QSize size, const DrawIn& draw, double pixel_ratio = 1);

struct ButtonLook {
  bool primary = false;
  bool compact = false;
  bool click_takes_focus = true;  // If not, the keys stay with the board or the timeline.
};

/// A button that Enter presses too. `name` is its object name.
QPushButton* make_button(const QString& text, const char* name, ButtonLook look = {});

/// The same, connected to a slot or a signal of `owner`.
template <class Owner, class Slot>
QPushButton* make_button(const QString& text, const char* name, Owner* owner, Slot slot, ButtonLook look = {}) {
  QPushButton* const button = make_button(text, name, look);
  QObject::connect(button, &QPushButton::clicked, owner, std::move(slot));
  return button;
}

/// Sets a property that the style sheet knows, on a widget that may already be shown.
void set_role(QWidget& widget, const char* role, bool on);

QLineEdit* make_line_edit(const QString& accessible_name, const char* name, const QString& placeholder = {});
/// What was typed as one plain line, cut to `bytes_max`.
std::string typed_line(const QLineEdit& edit, std::size_t bytes_max);
/// A drop-down list that a click does not focus.
QComboBox* make_choice_box(const QString& accessible_name, const char* name);

}  // namespace ludo
