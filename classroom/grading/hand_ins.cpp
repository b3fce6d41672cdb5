#include "classroom/grading/hand_ins.h"

#include <algorithm>

#include "classroom/grading/unpacker.h"
#include "formats/common/archive.h"
#include "platform/files.h"

namespace ludo {
namespace {

namespace fs = std::filesystem;

constexpr int kNestedArchivesMax = 3;
constexpr std::size_t kNamesFoundMax = 8;
constexpr std::size_t kUnreadMax = 8;

bool is_replay_name(std::string_view name) {
  // Browsers and mail programs add the second ending.
  return has_extension(name, ".replay") || has_extension(name, ".replay.txt") || has_extension(name, ".replay.bin");
}

bool is_document(std::string_view name) {
  static const std::vector<std::string_view> extensions =
      split(".pdf .doc .docx .odt .ppt .pptx .odp .mp4 .m4v .mov .mkv .avi .webm .wmv .mp3 .wav .iso .dmg");
  return std::ranges::any_of(extensions, [&](std::string_view extension) { return has_extension(name, extension); });
}

std::string_view first_part(std::string_view name) {
  return name.substr(0, name.find('/'));
}

/// The place in a name of the first part that Moodle wrote, or npos.
std::size_t moodle_part(std::string_view name) {
  const std::optional<MoodleName> moodle = parse_moodle_name(name);
  return moodle ? moodle->prefix.rfind('/') + 1 : std::string_view::npos;
}

class HandInFinder {
 public:
  explicit HandInFinder(const HandInSearch& search) : search_(search), unpacker_(search) {}

  Result<void> add_path(const std::string& path) {
    if (!file_exists(path)) return Error("there is no file or folder %1", path);
    const fs::path full = fs::absolute(path).lexically_normal();
    const std::string name = (full.has_filename() ? full : full.parent_path()).filename().string();
    std::error_code ignored;
    if (!fs::is_directory(path, ignored) && archive_extension(path).empty()) return add_file(path, name);

    const Submitter submitter = search_.submitter.value_or(submitter_of(name));
    const bool is_one = search_.submitter || submitter.source == Submitter::Source::moodle;
    Result<FileListing> listing = list_files(path, path, search_);
    if (!listing) {
      if (!is_one && submitter.students.empty()) return Error("%1: %2", path, listing.error().text());
      leave_unread(hand_in(path, submitter), path, listing.error().text());
      return {};
    }
    if (!is_one && is_class(*listing, submitter)) return add_class(std::move(*listing));
    const std::optional<MoodleName> moodle = search_.submitter ? std::nullopt : parse_moodle_name(name);
    const std::size_t owner =
        hand_in(moodle ? (fs::path(path).parent_path() / moodle->prefix).generic_string() : path, submitter);
    for (ListedFile& file : listing->files) file.owner = owner;
    return collect(std::move(*listing), 1);
  }

  HandIns finish() {
    for (HandIn& each : found_.list) {
      if (!std::ranges::is_sorted(each.files, {}, &HandInFile::name))
        std::ranges::stable_sort(each.files, {}, &HandInFile::name);
    }
    found_.unpacked = unpacker_.folder();
    if (found_.unpacked) make_readable(found_.unpacked->path());
    return std::move(found_);
  }

 private:
  bool wants_replays() const { return search_.kind == HandInSearch::Kind::replays; }

  Submitter submitter_of(std::string_view name) const {
    const std::optional<MoodleName> moodle = parse_moodle_name(name);
    return moodle ? moodle_submitter(moodle->prefix, search_.roster) : named_submitter(name, search_.roster);
  }

  bool is_on_roster(std::string_view name) const { return !named_submitter(name, search_.roster).students.empty(); }

  std::size_t hand_in(const std::string& name, const Submitter& submitter) {
    const auto [place, fresh] = places_.emplace(search_.submitter ? "" : name, found_.list.size());
    if (fresh) found_.list.push_back({name, submitter});
    return place->second;
  }

  void leave_unread(std::size_t owner, const std::string& name, const Text& reason) {
    if (found_.list[owner].unread.size() < kUnreadMax) found_.list[owner].unread.push_back({name, reason});
  }

  /// A file that was named is read whatever it is called.
  Result<void> add_file(const std::string& path, const std::string& name) {
    if (parse_moodle_name(name) && !wants_replays()) {
      const std::string folder = fs::path(path).parent_path().string();
      return add_class({folder, folder, false, {ListedFile(name)}});
    }
    const bool says_whose = !wants_replays() || parse_moodle_name(name);
    HandIn& one = found_.list[hand_in(path, search_.submitter.value_or(says_whose ? submitter_of(name) : Submitter()))];
    one.files.push_back({path});
    if (++one.found_count <= kNamesFoundMax) one.found.push_back(name);
    return {};
  }

  /// Whether there are students' files or folders among its names, after the first `start` bytes of each.
  bool names_students(const FileListing& listing, std::size_t start = 0) const {
    std::string_view last;
    return std::ranges::any_of(listing.files, [&](const ListedFile& file) {
      const std::string_view top = first_part(std::string_view(file.name).substr(start));
      return moodle_part(file.name) != std::string_view::npos || (std::exchange(last, top) != top && is_on_roster(top));
    });
  }

  bool is_class(const FileListing& listing, const Submitter& by_its_name) const {
    const bool is_project = search_.marks_a_project && std::ranges::any_of(listing.files, [&](const ListedFile& file) {
                              return search_.marks_a_project(std::string(first_part(file.name)));
                            });
    const bool is_students = !by_its_name.students.empty();
    return !(is_project && is_students) && (names_students(listing) || (!is_project && !is_students));
  }

  /// The length of the name of the one folder that holds the whole class, as when a teacher has zipped it.
  std::size_t wrapper_size(const FileListing& listing) const {
    if (listing.files.empty()) return 0;
    const std::string top(first_part(listing.files.front().name));
    const auto is_inside = [&](const ListedFile& file) { return file.name.starts_with(top + "/"); };
    const bool wraps = std::ranges::all_of(listing.files, is_inside) && !is_on_roster(top) && !parse_moodle_name(top) &&
                       names_students(listing, top.size() + 1);
    return wraps ? top.size() + 1 : 0;
  }

  /// Gives a file of a class's listing to its hand-in.
  void assign(const FileListing& listing, ListedFile& file, std::size_t start) {
    const std::string_view name = file.name;
    const std::string_view top = first_part(name.substr(start));
    // Nobody can hand in for a classmate by making a folder that looks like Moodle's.
    const std::size_t tagged = moodle_part(name);
    const bool by_moodle = tagged != std::string_view::npos && (tagged == start || !is_on_roster(top));
    if (by_moodle) start = tagged;
    const std::string_view part = first_part(name.substr(start));
    const bool is_folder = start + part.size() < name.size();
    const MoodleName moodle =
        by_moodle ? parse_moodle_name(part).value_or(MoodleName()) : MoodleName{part, "file", part};
    file.own_start = is_folder ? start + part.size() + 1 : name.size() - moodle.file.size();
    file.uploaded = moodle.plugin == "file";
    // A loose replay's name says nothing: its key does.
    const bool nameless = wants_replays() && !by_moodle && !is_folder && !file.is_archive;
    const std::string whole =
        nameless ? listing.name : FileListing::within(listing.name, name.substr(0, start + moodle.prefix.size()));
    const auto known = places_.find(whole);
    file.owner = known != places_.end() ? known->second : hand_in(whole, nameless ? Submitter() : submitter_of(part));
  }

  Result<void> add_class(FileListing listing) {
    const std::size_t start = wrapper_size(listing);
    std::vector<ListedFile> files;
    files.reserve(listing.files.size());
    for (ListedFile& file : listing.files) {
      if (listing.is_archive && is_clutter(first_part(file.name.substr(start)))) continue;
      // A download that was put into a folder.
      if (!listing.is_archive && file.is_archive && moodle_part(file.name) == std::string::npos &&
          !is_on_roster(first_part(file.name.substr(start)))) {
        const std::string path = FileListing::within(listing.path, file.name);
        Result<FileListing> inner = list_files(path, path, search_);
        if (inner && names_students(*inner)) {
          LUDO_TRY(add_class(std::move(*inner)));
          continue;
        }
      }
      assign(listing, file, start);
      files.push_back(std::move(file));
    }
    listing.files = std::move(files);
    return collect(std::move(listing), 1);
  }

  bool may_matter(const ListedFile& file) const {
    if (!file.uploaded) return false;
    return file.is_archive || (wants_replays() ? is_replay_name(file.name) : !is_document(file.name));
  }

  /// Adds the files of a listing to their hand-ins, and then those of the archives among them.
  Result<void> collect(FileListing listing, int depth) {
    Unpacker::Shares to_copy;
    std::vector<std::pair<std::size_t, HandInFile>> archives;
    const auto add = [&](const ListedFile& file, HandInFile place) {
      if (file.is_archive) {
        archives.emplace_back(file.owner, std::move(place));
      } else {
        found_.list[file.owner].files.push_back(std::move(place));
      }
    };
    for (const ListedFile& file : listing.files) {
      HandIn& owner = found_.list[file.owner];
      if (++owner.found_count <= kNamesFoundMax) owner.found.push_back(file.own_name());
      if (!file.problem.empty()) leave_unread(file.owner, FileListing::within(listing.name, file.name), file.problem);
      if (!file.problem.empty() || !may_matter(file)) continue;
      // A program needs its files under their own names, which a download without folders does not give them.
      const bool prefixed = file.own_start > 0 && file.name[file.own_start - 1] != '/';
      if (listing.is_archive || (prefixed && !wants_replays() && !file.is_archive)) {
        to_copy[file.owner].push_back(&file);
        continue;
      }
      std::string path = FileListing::within(listing.path, file.name);
      const std::size_t root_size =
          prefixed || owner.name == path ? 0 : path.size() - file.name.size() + file.own_start;
      // A student's repository could otherwise lead to a classmate's archive, or to the teacher's own.
      if (std::error_code ignored; root_size > 0 && file.is_archive && fs::is_symlink(path, ignored)) {
        leave_unread(file.owner, path, "it is a link, which is not followed: put the archive itself there");
        continue;
      }
      add(file, {std::move(path), "", root_size});
    }
    LUDO_TRY(unpacker_.copy(listing, to_copy, add, std::bind_front(&HandInFinder::leave_unread, this)));
    listing.files = {};
    if (listing.is_archive) ++depth;
    for (const auto& [owner, file] : archives) {
      Result<FileListing> inner = depth > kNestedArchivesMax
                                      ? Error("archives may be nested at most %1 deep", kNestedArchivesMax)
                                      : list_files(file.path, file.name(), search_);
      if (!inner) {
        leave_unread(owner, file.name(), inner.error().text());
        continue;
      }
      for (ListedFile& each : inner->files) each.owner = owner;
      LUDO_TRY(collect(std::move(*inner), depth));
    }
    return {};
  }

  const HandInSearch& search_;
  HandIns found_;
  std::map<std::string, std::size_t> places_;  // In `found_.list`, by name.
  Unpacker unpacker_;
};

}  // namespace

Text HandIn::contents() const {
  if (found.empty()) return i18n("no file");
  const std::string names = plain_line(join(found, ", "), 600);
  return found_count == found.size() ? Text(names) : i18n("%1 and %2 more", names, found_count - found.size());
}

Result<HandIns> find_hand_ins(std::span<const std::string> paths, const HandInSearch& search) {
  HandInFinder finder(search);
  for (const std::string& path : paths) LUDO_TRY(finder.add_path(path));
  return finder.finish();
}

}  // namespace ludo
