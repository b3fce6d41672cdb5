#pragma once

#include "formats/common/archive.h"
#include "tests/support/example_files.h"

namespace ludo {

using Files = std::map<std::string, std::string>;

/// Writes the files as a folder, or as a zip or a tar.gz if the name says so.
inline std::string put_files(const ScratchFolder& folder, const std::string& name, const Files& files) {
  if (archive_extension(name).empty()) {
    for (const auto& [path, content] : files)
      must(write_new_file(folder / name / path, content, OutputFile::Access::shared, Sync::skip));
    return folder / name;
  }
  nlohmann::json bytes;
  for (const auto& [path, content] : files) bytes[path] = std::vector<std::uint8_t>(content.begin(), content.end());
  folder.write("files.json", bytes.dump());
  const Ran ran = run(folder, {"python3", "-c", R"(
import io, json, sys, tarfile, zipfile
is_zip = sys.argv[1].endswith(".zip")
with zipfile.ZipFile(sys.argv[1], "w") if is_zip else tarfile.open(sys.argv[1], "w:gz") as archive:
    for name, content in json.load(open("files.json", encoding="utf-8")).items():
        info = tarfile.TarInfo(name)
        info.size = len(content)
        archive.writestr(name, bytes(content)) if is_zip else archive.addfile(info, io.BytesIO(bytes(content)))
)",
                               name});
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  return folder / name;
}

}  // namespace ludo
