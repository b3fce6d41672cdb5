#include "classroom/grading/hand_ins.h"

#include <algorithm>

#include "formats/common/archive.h"
#include "platform/files.h"

namespace ludo {
namespace {

namespace fs = std::filesystem;

constexpr int kNestedArchivesMax = 3;
constexpr std::size_t kNamesFoundMax = 8;
constexpr std::size_t kUnreadMax = 8;

/// What editors, package managers and version control leave in a project.
bool is_clutter(std::string_view path) {
  std::string_view parent;
  return std::ranges::any_of(split(path, "/"), [&](std::string_view part) {
    const std::string_view above = std::exchange(parent, part);
    const bool is_environment = part == "site-packages" && (above == "Lib" || above.starts_with("python"));
    return is_environment || part == "__MACOSX" || part == "__pycache__" || (part.starts_with('.') && part != "..");
  });
}

bool is_replay_name(std::string_view name) {
  // Browsers and mail programs add the second ending.
  return has_extension(name, ".replay") || has_extension(name, ".replay.txt") || has_extension(name, ".replay.bin");
}

bool is_document(std::string_view name) {
  static const std::vector<std::string_view> extensions =
      split(".pdf .doc .docx .odt .ppt .pptx .odp .mp4 .m4v .mov .mkv .avi .webm .wmv .mp3 .wav .iso .dmg");
  return std::ranges::any_of(extensions, [&](std::string_view extension) { return has_extension(name, extension); });
}

bool is_safe_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, "/");
  return !parts.empty() && !name.starts_with('/') && !name.ends_with('/') && parts.size() <= 32 &&
         name.size() <= 2048 && std::ranges::all_of(parts, is_file_name);
}

std::string_view first_part(std::string_view name) {
  return name.substr(0, name.find('/'));
}

/// A file in a folder or an archive.
struct Listed {
  std::string name;  // From the top of its listing.
  std::uint64_t size = 0;
  std::size_t place = 0;  // Among an archive's files.
  std::string problem;
  std::size_t owner = 0;      // Its hand-in.
  std::size_t own_start = 0;  // Where the name that its author gave it starts.
  bool uploaded = true;       // Rather than typed into Moodle.

  std::string own_name() const { return name.substr(own_start); }
};

struct Listing {
  std::string path;
  std::string name;
  bool is_archive = false;
  std::vector<Listed> files;

  static std::string within(const std::string& top, std::string_view name) {
    return top + (top.empty() || top.ends_with('/') ? "" : "/") + std::string(name);
  }
};

Result<void> list_folder(const fs::path& folder, const std::string& prefix, std::vector<Listed>& files) {
  std::error_code error;
  for (fs::directory_iterator item(folder, error); !error && item != end(item); item.increment(error)) {
    const std::string name = item->path().filename().string();
    std::error_code ignored;
    if (is_clutter(prefix + name)) continue;
    if (item->is_regular_file(ignored)) {
      files.push_back({prefix + name});
    } else if (item->is_directory(ignored) && !item->is_symlink(ignored)) {
      const Result<void> listed = list_folder(item->path(), prefix + name + "/", files);
      if (!listed) files.push_back({.name = prefix + name + "/", .problem = listed.error().str()});
    }
  }
  if (error) return Error("the folder cannot be read: %1", error.message());
  return {};
}

/// `name` is what people call it.
Result<Listing> list_files(const std::string& path, const std::string& name, const std::string& encoding) {
  std::error_code ignored;
  Listing listing{path, name, !fs::is_directory(path, ignored)};
  std::size_t place = 0;
  const auto add = [&](const ArchiveFile& file) -> Result<void> {
    // A hidden file may be the program's settings.
    const std::string_view folders = std::string_view(file.name).substr(0, file.name.rfind('/') + 1);
    const std::string_view last = std::string_view(file.name).substr(folders.size());
    if (!is_clutter(folders) && !last.starts_with("._") && last != ".DS_Store") {
      listing.files.push_back({file.name, file.size, place});
    }
    ++place;
    return {};
  };
  LUDO_TRY(listing.is_archive ? read_archive(path, encoding, add) : list_folder(path, "", listing.files));
  std::ranges::stable_sort(listing.files, {}, &Listed::name);
  return listing;
}

/// The place in a name of the first part that Moodle wrote, or npos.
std::size_t moodle_part(std::string_view name) {
  for (const std::string_view part : split(name, "/")) {
    if (parse_moodle_name(part)) return part.data() - name.data();
  }
  return std::string_view::npos;
}

class HandInFinder {
 public:
  explicit HandInFinder(const HandInSearch& search) : search_(search) {}

  Result<void> add_path(const std::string& path) {
    if (!file_exists(path)) return Error("there is no file or folder %1", path);
    const fs::path full = fs::absolute(path).lexically_normal();
    const std::string name = (full.has_filename() ? full : full.parent_path()).filename().string();
    std::error_code ignored;
    if (!fs::is_directory(path, ignored) && archive_extension(path).empty()) return add_file(path, name);

    const Submitter submitter = search_.submitter.value_or(submitter_of(name));
    const bool is_one = search_.submitter || submitter.source == Submitter::Source::moodle;
    Result<Listing> listing = list_files(path, path, search_.name_encoding);
    if (!listing) {
      if (!is_one && submitter.students.empty()) return Error("%1: %2", path, listing.error().text());
      leave_unread(hand_in(path, submitter), path, listing.error().text());
      return {};
    }
    if (!is_one && is_class(*listing, submitter)) return add_class(std::move(*listing));
    const std::optional<MoodleName> moodle = search_.submitter ? std::nullopt : parse_moodle_name(name);
    const std::size_t owner =
        hand_in(moodle ? (fs::path(path).parent_path() / moodle->prefix).generic_string() : path, submitter);
    for (Listed& file : listing->files) file.owner = owner;
    return collect(std::move(*listing), 1);
  }

  HandIns finish() {
    for (HandIn& each : found_.list) std::ranges::stable_sort(each.files, {}, &HandInFile::name);
    if (found_.unpacked) make_readable(found_.unpacked->path());
    return std::move(found_);
  }

 private:
  struct Usage {
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    std::string loose_root;  // Its files that are in no archive go to one folder, though named by several paths.
  };

  bool wants_replays() const { return search_.kind == HandInSearch::Kind::replays; }

  Submitter submitter_of(std::string_view name) const {
    const std::optional<MoodleName> moodle = parse_moodle_name(name);
    return moodle ? moodle_submitter(moodle->prefix, search_.roster) : named_submitter(name, search_.roster);
  }

  bool is_on_roster(std::string_view name) const { return !named_submitter(name, search_.roster).students.empty(); }

  std::size_t hand_in(const std::string& name, const Submitter& submitter) {
    const auto [place, fresh] = places_.emplace(search_.submitter ? "" : name, found_.list.size());
    if (fresh) found_.list.push_back({name, submitter});
    usage_.resize(found_.list.size());
    return place->second;
  }

  void leave_unread(std::size_t owner, const std::string& name, const Text& reason) {
    if (found_.list[owner].unread.size() < kUnreadMax) found_.list[owner].unread.push_back({name, reason});
  }

  /// A file that was named is read whatever it is called.
  Result<void> add_file(const std::string& path, const std::string& name) {
    if (parse_moodle_name(name) && !wants_replays()) {
      const std::string folder = fs::path(path).parent_path().string();
      return add_class({folder, folder, false, {{name}}});
    }
    const bool says_whose = !wants_replays() || parse_moodle_name(name);
    HandIn& one = found_.list[hand_in(path, search_.submitter.value_or(says_whose ? submitter_of(name) : Submitter()))];
    one.files.push_back({path});
    if (++one.found_count <= kNamesFoundMax) one.found.push_back(name);
    return {};
  }

  /// Whether there are students' files or folders among its names, after the first `start` bytes of each.
  bool names_students(const Listing& listing, std::size_t start = 0) const {
    std::string_view last;
    return std::ranges::any_of(listing.files, [&](const Listed& file) {
      const std::string_view top = first_part(std::string_view(file.name).substr(start));
      return moodle_part(file.name) != std::string_view::npos || (std::exchange(last, top) != top && is_on_roster(top));
    });
  }

  bool is_class(const Listing& listing, const Submitter& by_its_name) const {
    const bool is_project = search_.marks_a_project && std::ranges::any_of(listing.files, [&](const Listed& file) {
                              return search_.marks_a_project(std::string(first_part(file.name)));
                            });
    const bool is_students = !by_its_name.students.empty();
    return !(is_project && is_students) && (names_students(listing) || (!is_project && !is_students));
  }

  /// The length of the name of the one folder that holds the whole class, as when a teacher has zipped it.
  std::size_t wrapper_size(const Listing& listing) const {
    if (listing.files.empty()) return 0;
    const std::string top(first_part(listing.files.front().name));
    const auto is_inside = [&](const Listed& file) { return file.name.starts_with(top + "/"); };
    const bool wraps = std::ranges::all_of(listing.files, is_inside) && !is_on_roster(top) && !parse_moodle_name(top) &&
                       names_students(listing, top.size() + 1);
    return wraps ? top.size() + 1 : 0;
  }

  /// Gives a file of a class's listing to its hand-in.
  void assign(const Listing& listing, Listed& file, std::size_t start) {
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
    const bool nameless = wants_replays() && !by_moodle && !is_folder && archive_extension(name).empty();
    const std::string whole =
        nameless ? listing.name : Listing::within(listing.name, name.substr(0, start + moodle.prefix.size()));
    const auto known = places_.find(whole);
    file.owner = known != places_.end() ? known->second : hand_in(whole, nameless ? Submitter() : submitter_of(part));
  }

  Result<void> add_class(Listing listing) {
    const std::size_t start = wrapper_size(listing);
    std::vector<Listed> files;
    for (Listed& file : listing.files) {
      if (listing.is_archive && is_clutter(first_part(file.name.substr(start)))) continue;
      // A download that was put into a folder.
      if (!listing.is_archive && !archive_extension(file.name).empty() && moodle_part(file.name) == std::string::npos &&
          !is_on_roster(first_part(file.name.substr(start)))) {
        const std::string path = Listing::within(listing.path, file.name);
        Result<Listing> inner = list_files(path, path, search_.name_encoding);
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

  bool may_matter(const Listed& file) const {
    if (!file.uploaded) return false;
    return !archive_extension(file.name).empty() ||
           (wants_replays() ? is_replay_name(file.name) : !is_document(file.name));
  }

  /// Adds the files of a listing to their hand-ins, and then those of the archives among them.
  Result<void> collect(Listing listing, int depth) {
    std::map<std::size_t, std::vector<const Listed*>> to_copy;
    std::vector<std::pair<std::size_t, HandInFile>> files;
    for (const Listed& file : listing.files) {
      HandIn& owner = found_.list[file.owner];
      if (++owner.found_count <= kNamesFoundMax) owner.found.push_back(file.own_name());
      // A program needs its files under their own names, which a download without folders does not give them.
      const bool prefixed = file.own_start > 0 && file.name[file.own_start - 1] != '/';
      const bool renamed = prefixed && !wants_replays() && archive_extension(file.name).empty();
      if (!file.problem.empty()) {
        leave_unread(file.owner, Listing::within(listing.name, file.name), file.problem);
      } else if (may_matter(file) && (listing.is_archive || renamed)) {
        to_copy[file.owner].push_back(&file);
      } else if (may_matter(file)) {
        const std::string path = Listing::within(listing.path, file.name);
        const bool alone = prefixed || owner.name == path;
        files.push_back({file.owner, {path, "", alone ? 0 : path.size() - file.own_name().size()}});
      }
    }
    LUDO_TRY(copy_files(listing, to_copy, files));
    listing.files = {};
    for (auto& [owner, file] : files) {
      if (archive_extension(file.name()).empty()) {
        found_.list[owner].files.push_back(std::move(file));
        continue;
      }
      Result<Listing> inner = depth + (listing.is_archive ? 1 : 0) > kNestedArchivesMax
                                  ? Error("archives may be nested at most %1 deep", kNestedArchivesMax)
                                  : list_files(file.path, file.name(), search_.name_encoding);
      if (!inner) {
        leave_unread(owner, file.name(), inner.error().text());
        continue;
      }
      for (Listed& each : inner->files) each.owner = owner;
      LUDO_TRY(collect(std::move(*inner), depth + (listing.is_archive ? 1 : 0)));
    }
    return {};
  }

  /// Counts the file against its hand-in's limits.
  Result<void> allow(const Listed& file, std::uint64_t size) {
    const UnpackLimits& limits = search_.limits;
    Usage& used = usage_[file.owner];
    if (!is_safe_name(file.own_name())) return Error("its name leads out of the archive, or is too long");
    if (size > limits.file_bytes && archive_extension(file.name).empty()) {
      return Error("it is larger than the limit of %1 bytes", limits.file_bytes);
    }
    if (size > limits.bytes - used.bytes) return Error("a hand-in may unpack to at most %1 bytes", limits.bytes);
    used.bytes += size;
    return {};
  }

  /// Gives each hand-in a new folder for its share of the listing. An error is this machine's, such as a full disk.
  Result<void> copy_files(const Listing& listing, const std::map<std::size_t, std::vector<const Listed*>>& shares,
                          std::vector<std::pair<std::size_t, HandInFile>>& copies) {
    if (shares.empty()) return {};
    if (!found_.unpacked) {
      const Result<TemporaryFolder> folder = TemporaryFolder::create();
      LUDO_TRY(folder);
      found_.unpacked = *folder;
    }
    std::map<std::size_t, std::string> roots;
    std::map<std::size_t, const Listed*> by_place;
    for (const auto& [owner, share] : shares) {
      if (share.size() > search_.limits.files - usage_[owner].files) {
        leave_unread(owner, listing.name, i18n("a hand-in may unpack to at most %1 files", search_.limits.files));
        continue;
      }
      usage_[owner].files += share.size();
      std::string& root = listing.is_archive ? roots[owner] : usage_[owner].loose_root;
      if (root.empty()) root = (found_.unpacked->path() / std::to_string(++folders_) / "").string();
      roots[owner] = root;
      for (const Listed* file : share) by_place[listing.is_archive ? file->place : by_place.size()] = file;
    }
    const auto copy = [&](const Listed& file, const ArchiveFile& source) -> Result<void> {
      const std::string& root = roots[file.owner];
      const HandInFile target{root + file.own_name(), Listing::within(listing.name, file.name), root.size()};
      Result<void> read = allow(file, source.size);
      if (read && is_taken(target.path)) read = Error("another file has its name");
      if (read) {
        Result<OutputFile> output = OutputFile::create(target.path);
        LUDO_TRY(output);
        Result<void> written;
        read = source.read([&](ByteView piece) { written = written ? output->append(piece) : written; });
        LUDO_TRY(written);
        LUDO_TRY(output->close());
        std::error_code ignored;  // Archives made on Windows do not say which files are programs.
        fs::permissions(target.path, fs::perms::owner_exec, fs::perm_options::add, ignored);
      }
      if (read) copies.emplace_back(file.owner, target);
      if (!read) leave_unread(file.owner, target.name(), read.error().text());
      return {};
    };
    if (!listing.is_archive) {
      for (const auto& [place, file] : by_place)
        LUDO_TRY(copy(*file, file_on_disk(Listing::within(listing.path, file->name))));
      return {};
    }
    std::size_t place = 0;
    return by_place.empty() ? Result<void>()
                            : read_archive(listing.path, search_.name_encoding, [&](const ArchiveFile& source) {
                                const auto wanted = by_place.find(place++);
                                return wanted == by_place.end() ? Result<void>() : copy(*wanted->second, source);
                              });
  }

  /// Whether a file is there, or in the place of one of its folders.
  static bool is_taken(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::status(path, error)) || error == std::errc::not_a_directory;
  }

  static ArchiveFile file_on_disk(const std::string& path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    return {path, error ? 0 : size, [=](const std::function<void(ByteView)>& take) -> Result<void> {
              const Result<Bytes> content = read_file(path, size);
              LUDO_TRY(content);
              take(*content);
              return {};
            }};
  }

  const HandInSearch& search_;
  HandIns found_;
  std::map<std::string, std::size_t> places_;  // In `found_.list`, by name.
  std::vector<Usage> usage_;                   // For each hand-in.
  int folders_ = 0;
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
