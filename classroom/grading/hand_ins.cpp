#include "classroom/grading/hand_ins.h"

#include <algorithm>

#include "core/base/strings.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr int kNestedZipsMax = 3;

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

}  // namespace

std::optional<std::string> moodle_name_in(std::string_view path) {
  const std::size_t tag = path.find("_assignsubmission_");
  if (tag == std::string_view::npos) return std::nullopt;
  std::string_view name = path.substr(0, tag);
  name.remove_prefix(name.rfind('/') + 1);
  return std::string(name.substr(0, name.rfind('_')));
}

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() && same_word(path.substr(path.size() - extension.size()), extension);
}

HandIns::~HandIns() {
  std::error_code ignored;
  if (!scratch_.empty()) std::filesystem::remove_all(scratch_, ignored);
}

bool HandIns::is_container(const HandIn& hand_in) {
  return hand_in.problem.empty() &&
         (has_extension(hand_in.path, ".zip") || (!hand_in.plain_file && is_folder(hand_in.path)));
}

std::string HandIns::unpacked(const HandIn& zip, std::vector<HandIn>& problems) {
  if (scratch_.empty()) {
    std::string pattern = std::filesystem::temp_directory_path() / "ludostep-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
    scratch_ = pattern;
  }
  const std::filesystem::path folder = scratch_ / std::to_string(++zips_);
  std::filesystem::create_directory(folder);
  // A zip inside another has a small share, so that one student cannot use up the allowance of the class.
  ZipAllowance share{std::min(left_.files, allowance_.files / 10), std::min(left_.bytes, allowance_.bytes / 10),
                     allowance_.file_bytes};
  const bool outermost = zip.name_in_zip.empty();
  if (outermost) left_ = share = allowance_;
  const ZipAllowance before = share;
  unpack_zip(zip.path, folder, share, [&](const std::string& name, const Text& reason) {
    problems.push_back({"", name.empty() ? zip.name() : zip.name() + "/" + name, reason.str()});
  });
  left_.files -= before.files - share.files;
  left_.bytes -= before.bytes - share.bytes;
  return folder;
}

std::vector<HandIn> HandIns::contents(const HandIn& container) {
  std::vector<HandIn> found;
  if (!is_container(container)) return found;
  const std::string folder = is_folder(container.path) ? container.path : unpacked(container, found);
  const bool in_zip = folder != container.path || !container.name_in_zip.empty();
  std::error_code error;
  for (std::filesystem::directory_iterator item(folder, error); !error && item != end(item); item.increment(error)) {
    const std::string name = item->path().filename();
    std::error_code ignored;
    const bool linked_folder = item->is_symlink(ignored) && item->is_directory(ignored);
    if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" || linked_folder) continue;
    found.push_back({item->path(), in_zip ? container.name() + "/" + name : "", "", item->is_regular_file(ignored)});
  }
  if (error) found.push_back({"", container.name(), i18n("the folder cannot be read: %1", error.message()).str()});
  std::ranges::stable_sort(found, {}, &HandIn::name);
  return found;
}

void HandIns::add_replays(const HandIn& container, int zips_around, std::vector<HandIn>& found) {
  if (!is_folder(container.path) && ++zips_around > kNestedZipsMax) {
    return found.push_back({"", container.name(), i18n("zips may be nested at most %1 deep", kNestedZipsMax).str()});
  }
  for (HandIn& item : contents(container)) {
    if (is_container(item)) {
      add_replays(item, zips_around, found);
    } else if (!item.problem.empty() || has_extension(item.path, ".replay")) {
      found.push_back(std::move(item));
    }
  }
}

Result<std::vector<HandIn>> HandIns::replays(std::span<const std::string> paths) {
  std::vector<HandIn> found;
  for (const std::string& path : paths) {
    if (!file_exists(path)) return Error("there is no file or folder %1", path);
    if (is_container({path})) {
      add_replays({path}, 0, found);
    } else {
      found.push_back({path});
    }
  }
  return found;
}

}  // namespace ludo
