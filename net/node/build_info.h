#pragma once

#include <string>

namespace ludo {

/// The version, compiler and processor, as a desync report shows them.
std::string build_description();

}  // namespace ludo
