#pragma once

#include "qtclient/app/main_window.h"

namespace ludo {

/// Fills the window's menu bar, and keeps each action enabled only on the pages where it applies.
void add_client_menus(MainWindow& window, Preferences& preferences);

}  // namespace ludo
