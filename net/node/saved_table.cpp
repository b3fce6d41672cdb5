#include "net/node/saved_table.h"

#include <fmt/format.h>

#include "core/serialize/byte_archive.h"
#include "net/consensus/messages.h"
#include "platform/files.h"
#include "replays/format/frames.h"

namespace ludo {

std::filesystem::path journal_path(const Profile& profile, Hash match, const PublicKey& key) {
  return profile.folder / "journals" / fmt::format("{}-{}", to_string(match), to_hex(key).substr(0, 8));
}

std::filesystem::path table_path(const Profile& profile, Hash match, const PublicKey& key) {
  return journal_path(profile, match, key) += ".table";
}

Result<void> save_table(const Profile& profile, const Header& header, const PublicKey& key, const Table& table) {
  Bytes file;
  append_frame(file, encode(table));
  LUDO_TRY(replace_file(table_path(profile, match_id(header), key), file, OutputFile::Access::owner_only, Sync::skip));
  std::error_code ignored;
  if (table.last_match) std::filesystem::remove(table_path(profile, *table.last_match, key), ignored);
  return {};
}

std::optional<Table> load_table(const Profile& profile, const Header& header, const PublicKey& key) {
  const Result<Bytes> file = read_file(table_path(profile, match_id(header), key), kMessageBytesMax);
  if (!file) return std::nullopt;
  const Frame frame = read_frame(*file);
  if (frame.status != Frame::Status::whole) return std::nullopt;
  Result<Table> table = decode<Table>(frame.payload);
  return table && check_table(header.setup, *table) ? std::optional(std::move(*table)) : std::nullopt;
}

std::optional<Table> waiting_series(const Profile& profile, const Header& header) {
  for (const Machine& machine : header.machines) {
    std::optional<Table> table = load_table(profile, header, machine.key);
    if (table && !table->series.to_come.empty()) return table;
  }
  return std::nullopt;
}

}  // namespace ludo
