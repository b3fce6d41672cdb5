#include "formats/common/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "platform/files.h"

namespace ludo {
namespace {

constexpr std::ptrdiff_t kZipDepthMax = 32;

/// libarchive gives names in the thread's locale, and fails on accents in the plain one.
class Utf8Names {
 public:
  Utf8Names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(before_); }

 private:
  locale_t before_;
};

Error zip_error(archive* zip) {
  const char* const words = archive_error_string(zip);
  return Error("the zip cannot be read: %1", words != nullptr ? words : "?");
}

/// The sizes that an archive declares may be lies, so it is the bytes that are counted.
Result<Bytes> read_entry(archive* zip, archive_entry* entry, ZipAllowance& allowance) {
  const Error too_large = Error("it unpacks to more than the limit of %1 bytes", allowance.file_bytes);
  if (std::cmp_greater(archive_entry_size(entry), allowance.file_bytes)) return too_large;
  Bytes content;
  std::array<char, 16384> block;
  while (true) {
    const la_ssize_t size = archive_read_data(zip, block.data(), block.size());
    if (size < 0) return zip_error(zip);
    if (size == 0) return content;
    allowance.bytes -= std::min<std::size_t>(allowance.bytes, size);
    content.append(block.data(), size);
    if (content.size() > allowance.file_bytes) return too_large;
  }
}

Result<void> unpack_entry(archive* zip, archive_entry* entry, const std::filesystem::path& name,
                          const std::filesystem::path& folder, ZipAllowance& allowance) {
  if (name.empty() || name.is_absolute() || *name.begin() == ".." ||
      std::distance(name.begin(), name.end()) > kZipDepthMax) {
    return Error("its name leads out of the archive, or too deep into it");
  }
  const Result<Bytes> content = read_entry(zip, entry, allowance);
  LUDO_TRY(content);
  if (!write_new_file(folder / name, *content, OutputFile::Access::shared, Sync::skip))
    return Error("it cannot be unpacked under that name");
  if ((archive_entry_perm(entry) & 0100) != 0) {
    std::error_code ignored;
    std::filesystem::permissions(folder / name, std::filesystem::perms(0755), ignored);
  }
  return {};
}

}  // namespace

void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder, ZipAllowance& allowance,
                const ZipComplaint& complain) {
  const Utf8Names utf8;
  const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
  archive_read_support_format_zip(reader.get());
  int status = archive_read_open_filename(reader.get(), zip.c_str(), 65536);
  archive_entry* entry = nullptr;
  while (status >= ARCHIVE_WARN && (status = archive_read_next_header(reader.get(), &entry)) >= ARCHIVE_WARN) {
    if (status == ARCHIVE_EOF) return;
    if (allowance.files == 0 || allowance.bytes == 0) {
      return complain("", i18n("the zip holds too many files or bytes, and the rest was not read"));
    }
    --allowance.files;
    if (archive_entry_filetype(entry) != AE_IFREG) continue;
    const char* const given = archive_entry_pathname(entry);
    const std::filesystem::path name = std::filesystem::path(given != nullptr ? given : "").lexically_normal();
    const Result<void> unpacked = unpack_entry(reader.get(), entry, name, folder, allowance);
    if (!unpacked) complain(name, unpacked.error().text());
  }
  complain("", zip_error(reader.get()).text());
}

}  // namespace ludo
