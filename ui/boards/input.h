#pragma once

// Keys and buttons, so that they work alike on every board.

#include <QKeyEvent>
#include <QPushButton>

namespace ludo {

/// Right and down are positive; null for a key that is no arrow.
inline QPoint arrow_of(int key) {
  return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

inline bool is_enter(int key) {
  return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Such keys are the window's shortcuts, which a board leaves alone unless it says otherwise.
inline bool is_chord(const QKeyEvent& event) {
  return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// `name` is for tests. By default a click leaves the keyboard with the board.
inline QPushButton* board_button(QWidget* parent, const char* name, const QString& text, const QString& tip,
                                 const std::function<void()>& action, Qt::FocusPolicy focus = Qt::TabFocus) {
  auto* const button = new QPushButton(text, parent);
  button->setObjectName(name);
  button->setToolTip(tip);
  button->setFocusPolicy(focus);
  QObject::connect(button, &QPushButton::clicked, parent, action);
  return button;
}

}  // namespace ludo
