#pragma once

#include "platform/process.h"

namespace ludo {

/// The folder of the Python package `ludostep` that was built or installed with this program, if there is one.
std::optional<std::filesystem::path> python_package_folder();

/// Adds that package to the end of the launch's PYTHONPATH, so that any program can import it.
void offer_python_package(Launch& launch);

}  // namespace ludo
