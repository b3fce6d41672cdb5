#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <array>

#include "ui/widgets/control_style.h"

namespace ludo {
namespace {

Theme dark_theme() {
  return {.dark = true,
          .window = 0x141a24,
          .panel = 0x1d2633,
          .raised = 0x2a3648,
          .outline = 0x3b4a60,
          .text = 0xe9eef5,
          .muted = 0x9aa9bd,
          .accent = 0xf2b544,
          .on_accent = 0x211806,
          .good = 0x5fcf94,
          .warning = 0xf59449,
          .danger = 0xf0665e,
          .felt = 0x1c4a43,
          .water = 0x163a56,
          .paper = 0xfaf6ec,
          .ink = 0x1b2230};
}

Theme light_theme() {
  return {.dark = false,
          .window = 0xeeeae1,
          .panel = 0xfbf9f4,
          .raised = 0xe6e1d5,
          .outline = 0xc5bfb0,
          .text = 0x1b2230,
          .muted = 0x5a6575,
          .accent = 0xc27c08,
          .on_accent = 0x1a1203,
          .good = 0x1c7f4d,
          .warning = 0xb5540c,
          .danger = 0xc4342c,
          .felt = 0x9cc7b2,
          .water = 0xa9d0e6,
          .paper = 0xfffdf7,
          .ink = 0x1b2230};
}

Theme& current_theme() {
  static Theme current = dark_theme();
  return current;
}

bool motion_reduced = false;

QPalette palette_of(const Theme& colors) {
  QPalette palette(colors.raised, colors.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colors.text);
    palette.setColor(QPalette::Disabled, role, mix(colors.muted, colors.panel, 0.35));
  }
  palette.setColor(QPalette::Base, colors.panel);
  palette.setColor(QPalette::AlternateBase, mix(colors.panel, colors.raised, 0.4));
  palette.setColor(QPalette::ToolTipBase, colors.raised);
  palette.setColor(QPalette::PlaceholderText, colors.muted);
  palette.setColor(QPalette::Highlight, colors.accent);
  palette.setColor(QPalette::HighlightedText, colors.on_accent);
  palette.setColor(QPalette::Link, colors.accent);
  return palette;
}

QString style_sheet_of(const Theme& colors) {
  return QString(R"(
    QPushButton { background: %2; color: %4; border: 1px solid %3; border-radius: 7px; padding: 7px 14px; }
    QPushButton:hover, QPushButton:focus { border-color: %6; }
    QPushButton:pressed, QPushButton:checked { background: %3; border-color: %6; }
    QPushButton[primary="true"] { background: $gold; color: %7; border-color: %6; font-weight: bold; }
    QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus { border-color: %4; }
    QPushButton:disabled, QPushButton[primary="true"]:disabled { background: %1; color: %8; border-color: %2; }
    QFrame[panel="true"] { background: %1; border-radius: 10px; }
    QLabel[muted="true"] { color: %5; }
    QLabel[small="true"] { color: %5; font-size: 12px; }
    QLabel[heading="true"] { font-size: 17px; font-weight: bold; }
    QLabel[title="true"] { font-size: 24px; font-weight: bold; }
    QLabel[chip="true"] { background: %1; color: %5; font-size: 11px; border-radius: 5px; padding: 1px 3px; }
    QLabel[good="true"] { color: $good; }
    QLabel[problem="true"] { color: $warning; }
    QPushButton[compact="true"] { padding: 4px 10px; }
    QFrame[sunken="true"] { background: $sunken; border-radius: 7px; }
    QScrollArea[bare="true"], QScrollArea[bare="true"] > QWidget#qt_scrollarea_viewport { background: transparent; }
    QLineEdit { background: $sunken; border: 1px solid %3; border-radius: 6px; padding: 5px 6px; }
    QLineEdit:focus { border-color: %6; }
    QProgressBar { background: %2; border: none; border-radius: 3px; }
    QProgressBar::chunk { background: %6; border-radius: 3px; }
    QListWidget { selection-background-color: $chosen; selection-color: %4; }
    QHeaderView::section { background: %2; border: none; padding: 6px; font-weight: bold; }
    QMenuBar { border: none; }
    QMenuBar::item { padding: 4px 10px; background: transparent; border-radius: 4px; }
    QMenuBar::item:selected { background: %2; }
    QToolTip { background: %2; color: %4; border: 1px solid %3; padding: 4px; }
    QScrollBar { background: transparent; width: 10px; height: 10px; }
    QScrollBar::handle { background: %3; border-radius: 4px; margin: 1px; min-height: 24px; min-width: 8px; }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
    QScrollBar::add-page, QScrollBar::sub-page { background: none; }
  )")
      .replace("$gold", dark_theme().accent.name())
      .replace("$chosen", mix(colors.panel, dark_theme().accent, 0.3).name())
      .replace("$good", colors.good.name())
      .replace("$warning", colors.warning.name())
      .replace("$sunken", mix(colors.panel, colors.window, 0.65).name())
      .arg(colors.panel.name(), colors.raised.name(), colors.outline.name(), colors.text.name(), colors.muted.name(),
           colors.accent.name(), colors.on_accent.name(), mix(colors.muted, colors.panel, 0.35).name());
}

}  // namespace

const Theme& theme() {
  return current_theme();
}

void apply_theme(bool dark) {
  current_theme() = dark ? dark_theme() : light_theme();
  QApplication::setStyle(new ControlStyle);
  QApplication::setFont(font_of_size(13));
  QApplication::setPalette(palette_of(theme()));
  qApp->setStyleSheet(style_sheet_of(theme()));
  // Windows has fonts of its own for these.
  for (const char* kind : {"QMenuBar", "QMenu", "QMessageBox", "QTipLabel", "QAbstractItemView"}) {
    QApplication::setFont(font_of_size(13), kind);
  }
}

bool less_motion() {
  return motion_reduced;
}
void set_less_motion(bool less) {
  motion_reduced = less;
}

QColor seat_color(Seat seat) {
  constexpr std::array<QRgb, kSeatsMax> kColors{0x56b4f0, 0xf47a72, 0x62cf8e, 0xc792f2, 0xf0d264,
                                                0x4fd6d0, 0xf59ac8, 0xf5a25d, 0xb4d465, 0xa9b4f5};
  return kColors[seat % kSeatsMax];
}

QFont font_of_size(double pixels, bool bold) {
  QFont font("DejaVu Sans");
  font.setPixelSize(qMax(1, qRound(pixels)));
  font.setBold(bold);
  return font;
}

QColor mix(const QColor& from, const QColor& to, double share) {
  const auto between = [&](int a, int b) { return qRound(a + (b - a) * qBound(0.0, share, 1.0)); };
  return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue()),
          between(from.alpha(), to.alpha())};
}

QColor faded(const QColor& color, double opacity) {
  return {color.red(), color.green(), color.blue(), qRound(color.alpha() * qBound(0.0, opacity, 1.0))};
}

}  // namespace ludo
