#include "platform/file_calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/strings.h"
#include "platform/windows/win32.h"
// It needs the header above.
#include <sddl.h>

namespace ludo {
namespace {

constexpr int kRenameAttempts = 50;
constexpr int kFolderAttempts = 20;

Descriptor open_for_writing(const std::filesystem::path& path, DWORD creation, SECURITY_ATTRIBUTES* rights) {
  return owning(CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, rights, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

/// All rights for this user, and none that the folder would pass on.
LocalMemory rights_of_user_alone() {
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  HANDLE token = nullptr;
  OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
  DWORD size = 0;
  GetTokenInformation(handle_of(owning(token)), TokenUser, user.data(), user.size(), &size);
  char* name = nullptr;
  void* rights = nullptr;
  if (ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &name) != 0) {
    const LocalMemory owner(name, LocalFree);
    const std::string text = fmt::format("D:P(A;;FA;;;{})", name);
    ConvertStringSecurityDescriptorToSecurityDescriptorA(text.c_str(), SDDL_REVISION_1, &rights, nullptr);
  }
  return {rights, LocalFree};
}

}  // namespace

bool is_file_name(std::string_view name) {
  const auto is_forbidden = [](unsigned char letter) {
    return letter < ' ' || std::string_view(R"(<>:"/\|?*)").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  std::string stem = ascii_lower(trim(name.substr(0, name.find('.'))));
  if (stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9') stem[3] = '#';
  return !name.empty() && name.size() <= 255 && !name.ends_with('.') && !name.ends_with(' ') &&
         std::ranges::none_of(name, is_forbidden) &&
         std::ranges::count(split("con prn aux nul com# lpt# conin$ conout$"), stem) == 0;
}

bool is_device(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)");
}

Descriptor create_to_append(const std::filesystem::path& path, OutputFile::Access access) {
  if (access == OutputFile::Access::shared) return open_for_writing(path, CREATE_NEW, nullptr);
  const LocalMemory rights = rights_of_user_alone();
  SECURITY_ATTRIBUTES attributes{sizeof attributes, rights.get(), FALSE};
  return rights ? open_for_writing(path, CREATE_NEW, &attributes) : Descriptor();
}

Descriptor open_to_append(const std::filesystem::path& path) {
  return open_for_writing(path, OPEN_EXISTING, nullptr);
}

bool held_by_another(const Descriptor& file) {
  return LockFile(handle_of(file), 0, kLockedByte >> 32, 1, 0) == 0 && GetLastError() == ERROR_LOCK_VIOLATION;
}

// It also moves to the new end, from which the writes go on.
bool cut_to(const Descriptor& file, std::size_t size) {
  const LARGE_INTEGER end{.QuadPart = static_cast<LONGLONG>(size)};
  return SetFilePointerEx(handle_of(file), end, nullptr, FILE_BEGIN) != 0 && SetEndOfFile(handle_of(file)) != 0;
}

bool write_all(const Descriptor& file, ByteView bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
    if (WriteFile(handle_of(file), bytes.data(), size, &written, nullptr) == 0) return false;
  }
  return true;
}

bool sync_data(const Descriptor& file) {
  return GetFileType(handle_of(file)) != FILE_TYPE_DISK || FlushFileBuffers(handle_of(file)) != 0;
}

// Syncing a file, or a rename that is written through, puts its name on the disk too.
bool sync_folder(const std::filesystem::path& /*folder*/) {
  return true;
}

bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to, bool may_replace) {
  const DWORD flags = MOVEFILE_WRITE_THROUGH | (may_replace ? MOVEFILE_REPLACE_EXISTING : 0);
  for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++attempt) {
    // A reader or a virus scanner holds a file up for a moment.
    const bool held = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
    if (!held || attempt == kRenameAttempts) return false;
    Sleep(20);
  }
  return true;
}

std::filesystem::path system_temporary_folder() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  GetTempPathW(folder.size(), folder.data());
  return folder.data();
}

// Each user has a temporary folder of their own.
Descriptor claim_folder(const std::filesystem::path& folder) {
  return owning(CreateFileW((folder / "held").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, 0, nullptr));
}

std::optional<HeldFolder> make_held_folder(const std::filesystem::path& parent, const std::string& prefix) {
  for (int attempt = 0; attempt < kFolderAttempts; ++attempt) {
    HeldFolder folder{parent / fmt::format("{}{}-{}", prefix, GetCurrentProcessId(), attempt), Descriptor()};
    if (CreateDirectoryW(folder.path.c_str(), nullptr) != 0) folder.hold = claim_folder(folder.path);
    if (folder.hold) return folder;
  }
  return std::nullopt;
}

}  // namespace ludo
