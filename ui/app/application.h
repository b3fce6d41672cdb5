#pragma once

#include <QIcon>

#include "core/base/result.h"
#include "ui/app/preferences.h"

class QProcess;

namespace ludo {

inline constexpr const char* kClientProgram = "ludostep-client";
inline constexpr const char* kViewerProgram = "ludostep-viewer";

/// Once there is a QApplication, and before any window: its name, icon, language, theme and motion.
void start_application(const char* program, const Preferences& preferences);

/// Three steps, each with a seat's symbol on it.
void draw_logo(QPainter& painter, const QRectF& area);
QIcon application_icon();

/// Has `process` run the program of that name that lies beside this one, or else in PATH, with the same preferences.
void prepare_sibling(QProcess& process, const char* program, const QStringList& arguments,
                     const Preferences& preferences);
Error cannot_start(const QProcess& process);
/// Starts such a program. It outlives this one.
Result<void> start_sibling(const char* program, const QStringList& arguments, const Preferences& preferences);

}  // namespace ludo
