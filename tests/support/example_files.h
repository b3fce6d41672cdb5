#pragma once

#include "bots/sandbox/sandbox.h"
#include "platform/files.h"
#include "tests/tools/cli/support/program.h"

namespace ludo {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline std::string example(const std::string& path) {
  return source_folder() / "examples" / path;
}

inline std::string text_of(const std::filesystem::path& path) {
  return must(read_file(path, std::size_t{16} << 20));
}

inline std::vector<nlohmann::json> json_lines(const Ran& ran) {
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  std::vector<nlohmann::json> lines;
  for (const std::string_view line : split_lines(ran.out)) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

/// For tests that are not about the sandbox, on machines that cannot have one.
inline Words sandbox_if_possible() {
  return check_sandbox() ? Words() : Words{"--no-sandbox"};
}

}  // namespace ludo
