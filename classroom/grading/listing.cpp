#include "classroom/grading/listing.h"

#include <algorithm>

#include "formats/common/archive.h"

namespace ludo {
namespace {

bool is_clutter_in(std::string_view folder, std::string_view name) {
  // Moodle's names start with a dot for a group called ".NET", or a student who has one in place of a first name.
  if (name.starts_with('.')) return name != ".." && (name.starts_with("._") || !parse_moodle_name(name));
  if (name == "site-packages") return folder == "Lib" || folder.starts_with("python");
  return name == "__MACOSX" || name == "__pycache__";
}

Result<void> list_folder(const std::filesystem::path& folder, const std::string& prefix, const HandInSearch& search,
                         std::vector<ListedFile>& files) {
  const std::string folder_name = prefix.empty() ? "" : folder.filename().string();
  std::error_code error;
  for (std::filesystem::directory_iterator item(folder, error); !error && item != end(item); item.increment(error)) {
    const std::string name = item->path().filename().string();
    std::error_code ignored;
    const auto is_this = [&](const std::filesystem::path& output) { return equivalent(item->path(), output, ignored); };
    if (is_clutter_in(folder_name, name)) continue;
    if (item->is_regular_file(ignored)) {
      files.emplace_back(prefix + name);
    } else if (item->is_directory(ignored) && std::ranges::none_of(search.output_folders, is_this)) {
      Result<void> listed;
      if (!item->is_symlink(ignored)) {
        listed = list_folder(item->path(), prefix + name + "/", search, files);
      } else if (prefix.empty()) {  // It may be all that a student handed in.
        listed = Error("it is a link, which is not followed: put the folder itself there");
      }
      if (!listed) files.emplace_back(prefix + name + "/").problem = listed.error().str();
    }
  }
  if (error) return Error("the folder cannot be read: %1", error.message());
  return {};
}

}  // namespace

ListedFile::ListedFile(std::string file_name)
    : name(std::move(file_name)), is_archive(!archive_extension(name).empty()) {}

std::string FileListing::within(const std::string& top, std::string_view name) {
  return top + (top.empty() || top.ends_with('/') ? "" : "/") + std::string(name);
}

bool is_clutter(std::string_view path) {
  std::string_view folder;
  return std::ranges::any_of(split(path, "/"),
                             [&](std::string_view name) { return is_clutter_in(std::exchange(folder, name), name); });
}

Result<FileListing> list_files(const std::string& path, const std::string& name, const HandInSearch& search) {
  std::error_code ignored;
  FileListing listing{path, name, !std::filesystem::is_directory(path, ignored)};
  std::size_t place = 0;
  const auto add = [&](const ArchiveFile& file) -> Result<void> {
    // A hidden file may be the program's settings.
    const std::string_view folders = std::string_view(file.name).substr(0, file.name.rfind('/') + 1);
    const std::string_view last = std::string_view(file.name).substr(folders.size());
    if (!is_clutter(folders) && !last.starts_with("._") && last != ".DS_Store")
      listing.files.emplace_back(file.name).place = place;
    ++place;
    return {};
  };
  LUDO_TRY(listing.is_archive ? read_archive(path, search.name_encoding, add)
                              : list_folder(path, "", search, listing.files));
  std::ranges::stable_sort(listing.files, {}, &ListedFile::name);
  return listing;
}

}  // namespace ludo
