#pragma once

#include <filesystem>

#include "core/base/bytes.h"

namespace ludo::fuzz {

/// Puts the text in the fuzzer's own folder. Unlike the product's ways to write a file, this never waits for the disk.
std::filesystem::path scratch_file(const std::filesystem::path& name, ByteView text);

const std::filesystem::path& scratch_folder();

}  // namespace ludo::fuzz
