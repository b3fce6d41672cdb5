#pragma once

// The client's screens are put together from these.

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/rules/game.h"
#include "ui/widgets/widgets.h"

class QScrollArea;

namespace ludo {

enum class Emphasis : std::uint8_t { plain, primary };

/// A button that Enter presses too. `name` is its object name.
QPushButton* make_button(const QString& text, const char* name, Emphasis emphasis = Emphasis::plain);
void set_emphasis(QPushButton& button, Emphasis emphasis);

QLineEdit* make_line_edit(const QString& accessible_name, const char* name, const QString& placeholder = {});
/// What was typed as one plain line, cut to `bytes_max`.
std::string typed_line(const QLineEdit& edit, std::size_t bytes_max);

/// Adds a plate to `parent`, and returns the plate's own layout.
QVBoxLayout* add_panel(QBoxLayout& parent, int stretch = 0, const QString& heading = {});

/// The layout of a page, whose content stays together in the middle of a large window.
QVBoxLayout* centred_page(QWidget& page, QSize size_max);

/// Scrolls `content` up and down, with no frame or background of its own.
QScrollArea* scrolling(QWidget* content);

/// The game's title, or its name if this program does not have it.
QString game_title(const std::string& game);
/// A refusal as a sentence of its own, with a capital and a full stop.
QString sentence(const Text& text, std::span<const std::string> seat_names = {});
/// "Ann, Bo and Cy".
QString name_list(const std::vector<std::string>& names);

}  // namespace ludo
