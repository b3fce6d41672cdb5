#include "ui/widgets/widgets.h"

#include <QStyle>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

class PaintedWidget : public QWidget {
 public:
  explicit PaintedWidget(DrawIn draw) : draw_(std::move(draw)) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw_(painter, rect());
  }

 private:
  DrawIn draw_;
};

}  // namespace

QLabel* plain_label(const QString& text, const char* role) {
  auto* const label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  if (role != nullptr) label->setProperty(role, true);
  return label;
}

QLabel* wrapped_label(const QString& text, const char* role) {
  QLabel* const label = plain_label(text, role);
  label->setWordWrap(true);
  label->setMinimumWidth(1);  // Or a long word would widen the window.
  return label;
}

ElidedLabel::ElidedLabel(const QString& text, Look look) : look_(look) {
  setFixedHeight(QFontMetrics(font_of_size(look.pixels)).height() + 2);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  set_text(text);
}

void ElidedLabel::set_text(const QString& text) {
  setAccessibleName(text);
  setToolTip(plain_tooltip(text));
  update();
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_label(painter, rect(), accessibleName(),
             {static_cast<double>(look_.pixels), look_.muted ? theme().muted : theme().text, look_.bold});
}

QWidget* make_drawing(QSize size, DrawIn draw) {
  auto* const widget = new PaintedWidget(std::move(draw));
  widget->setFixedSize(size);
  return widget;
}

QPixmap make_pixmap(QSize size, const DrawIn& draw, double pixel_ratio) {
  QPixmap picture(size * pixel_ratio);
  picture.setDevicePixelRatio(pixel_ratio);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  draw(painter, QRectF(QPointF(), size));
  painter.end();
  return picture;
}

QPushButton* make_button(const QString& text, const char* name, ButtonLook look) {
  QPushButton* const button = named(new QPushButton(text), name);
  button->setAutoDefault(true);
  button->setProperty("primary", look.primary);
  button->setProperty("compact", look.compact);
  if (!look.click_takes_focus) button->setFocusPolicy(Qt::TabFocus);
  return button;
}

void set_role(QWidget& widget, const char* role, bool on) {
  widget.setProperty(role, on);
  widget.style()->polish(&widget);
}

QLineEdit* make_line_edit(const QString& accessible_name, const char* name, const QString& placeholder) {
  QLineEdit* const edit = named(new QLineEdit, name, accessible_name);
  edit->setPlaceholderText(placeholder);
  return edit;
}

std::string typed_line(const QLineEdit& edit, std::size_t bytes_max) {
  return plain_line(edit.text().simplified().toStdString(), bytes_max);
}

QComboBox* make_choice_box(const QString& accessible_name, const char* name) {
  QComboBox* const box = named(new QComboBox, name, accessible_name);
  box->setToolTip(plain_tooltip(accessible_name));
  box->setFocusPolicy(Qt::TabFocus);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(8);
  box->setMaxVisibleItems(kSeatsMax + 2);
  return box;
}

}  // namespace ludo
