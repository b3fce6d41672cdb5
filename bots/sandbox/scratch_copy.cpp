#include "bots/sandbox/scratch_copy.h"

#include <fmt/format.h>

#include <algorithm>

#include "bots/sandbox/tool_run.h"
#include "core/base/strings.h"
#include "platform/system.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

// Neither Debian nor systemd gives these numbers to anyone.
constexpr int kFirstSpareUser = 60706;
constexpr int kSpareUsers = 478;
constexpr std::chrono::minutes kTimeForChore{10};

Result<void> do_chore(std::vector<std::string> words) {
  const Launch launch{.words = std::move(words), .environment = {"PATH=/usr/bin:/bin"}, .memory_mb = 1024};
  const Result<ToolRun> run = run_tool(launch, kTimeForChore);
  LUDO_TRY(run);
  if (!run->succeeded) return Error("%1 failed: %2", launch.words.front(), plain_line(run->complaint, 200));
  return {};
}

/// These tools, unlike the standard library, cope with folders of any depth.
Result<void> remove_files_of(int user) {
  std::vector<std::string> words{"find", "-H"};
  for (const char* folder : {"/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock"}) {
    if (file_exists(folder)) words.emplace_back(folder);
  }
  words.insert(words.end(), {"-ignore_readdir_race", "-maxdepth", "1", "-uid", std::to_string(user), "-exec", "rm",
                             "-rf", "--", "{}", "+"});
  return do_chore(std::move(words));
}

Result<void> copy_and_redirect(Launch& launch, const std::vector<std::filesystem::path>& files,
                               const std::filesystem::path& root) {
  const std::filesystem::path top = common_folder(launch.folder, files);
  const auto copy_of = [&](const std::filesystem::path& path) {
    return path == top ? root : root / path.relative_path().lexically_relative(top.relative_path());
  };
  for (const std::filesystem::path& file : files) LUDO_TRY(copy_tree(file, copy_of(file)));
  launch.folder = copy_of(launch.folder);
  std::error_code error;
  std::filesystem::create_directories(launch.folder, error);
  if (error) return Error("cannot write %1: %2", launch.folder.string(), error.message());

  const auto redirected = [&](const std::string& word) {
    const bool is_copied = std::ranges::any_of(files, [&](const auto& file) { return lies_within(word, file); });
    return is_copied ? copy_of(word).string() : word;
  };
  for (std::string& word : launch.words) {
    const bool is_list = word.find(kPathListSeparator) != std::string::npos && !file_exists(word);
    std::vector<std::string> parts;
    for (const std::string_view part : split(word, is_list ? kPathListSeparator : "")) parts.emplace_back(part);
    const std::vector<std::string> before = parts;
    std::ranges::transform(parts, parts.begin(), redirected);
    if (parts != before) word = join(parts, kPathListSeparator);
  }
  return {};
}

}  // namespace

Result<void> copy_tree(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!is_readable(from)) return {};
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(from, error);
  if (!error) std::filesystem::create_directories(is_directory(status) ? to : to.parent_path(), error);
  if (!error && is_regular_file(status) && !file_exists(to)) std::filesystem::copy_file(from, to, error);
  if (!error && is_directory(status)) {
    for (std::filesystem::directory_iterator entry(from, error); !error && entry != end(entry);
         entry.increment(error)) {
      const std::filesystem::path target = to / entry->path().filename();
      std::error_code ignored;
      if (entry->is_symlink(ignored)) {
        std::filesystem::copy_symlink(*entry, target, ignored);
      } else if (!lies_within(to, *entry)) {  // The project may be the temporary folder itself.
        LUDO_TRY(copy_tree(*entry, target));
      }
    }
  }
  if (error) return Error("cannot copy %1: %2", from.string(), error.message());
  return {};
}

Result<std::unique_ptr<ScratchCopy>> ScratchCopy::make(Launch& launch, const OwnFiles& own) {
  const Result<TemporaryFolder> folder = TemporaryFolder::create();
  LUDO_TRY(folder);
  auto copy = std::make_unique<ScratchCopy>();
  copy->folder_ = *folder;
  LUDO_TRY(copy_and_redirect(launch, own.project, folder->path()));
  return copy;
}

Result<std::unique_ptr<ScratchCopy>> ScratchCopy::for_spare_user(Launch& launch, const OwnFiles& own) {
  auto copy = std::make_unique<ScratchCopy>();
  // The kernel counts a user's processes over all the containers of a machine, so they had better not choose alike.
  const auto first = static_cast<int>(random_number() % kSpareUsers);
  for (int tried = 0; !copy->claim_; ++tried) {
    const int user = kFirstSpareUser + (first + tried) % kSpareUsers;
    Result<OutputFile> claim = OutputFile::lock(fmt::format("/run/ludostep-users/{}", user));
    if (!claim && tried == kSpareUsers) return claim.error();
    if (!claim) continue;
    copy->claim_ = std::move(*claim);
    copy->user_ = launch.user = user;
  }
  // Its name cannot be guessed, and only root can enter it until it is whole.
  const std::string root = fmt::format("/tmp/program-{:016x}", random_number());
  LUDO_TRY(do_chore({"mkdir", "-m", "700", root}));
  std::vector<std::filesystem::path> files = own.project;
  files.insert(files.end(), own.others.begin(), own.others.end());
  const Result<void> copied = copy_and_redirect(launch, files, root);
  LUDO_TRY(do_chore({"chown", "-hR", fmt::format("{0}:{0}", launch.user), root}));
  LUDO_TRY(copied);
  return copy;
}

ScratchCopy::~ScratchCopy() {
  if (user_ != 0) std::ignore = remove_files_of(user_);
}

}  // namespace ludo
