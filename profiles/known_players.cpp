#include "profiles/known_players.h"

#include <algorithm>

#include "platform/files.h"

namespace ludo {

// A file for each key, so that two programs on one profile never undo each other's work.
KnownPlayers::KnownPlayers(const std::filesystem::path& profile_folder) : folder_(profile_folder / "known") {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
    const std::optional<PublicKey> key = parse_key(entry.path().filename().string());
    const Result<Bytes> text = read_file(entry.path(), 2 * kNameBytesMax);
    if (key && text && check_name(trim(*text))) players_.push_back({std::string(trim(*text)), *key});
  }
  std::ranges::sort(players_, {}, &Machine::key);
}

KnownPlayers::Recognition KnownPlayers::recognise(std::string_view name, const PublicKey& key) const {
  using enum Recognition::Kind;
  const auto has_name = [&](const Machine& player) { return same_word(player.name, trim(name)); };
  const auto seated = std::ranges::find(players_, key, &Machine::key);
  const bool key_known = seated != players_.end();
  const std::string known_name = key_known ? seated->name : "";
  if (key_known && has_name(*seated)) return {known, known_name};
  if (std::ranges::any_of(players_, has_name)) return {other_key, known_name};
  return {key_known ? renamed : stranger, known_name};
}

Result<void> KnownPlayers::meet(const Header& header, const PublicKey& own_key) {
  for (const Machine& machine : header.machines) {
    if (machine.key != own_key && recognise(machine.name, machine.key).kind == Recognition::Kind::stranger) {
      LUDO_TRY(trust(machine));
    }
  }
  return {};
}

Result<void> KnownPlayers::trust(const Machine& player) {
  LUDO_TRY(check_name(player.name));
  LUDO_TRY(replace_file(folder_ / to_hex(player.key), player.name + "\n", OutputFile::Access::owner_only));
  std::erase_if(players_, [&](const Machine& other) { return other.key == player.key; });
  players_.push_back({std::string(trim(player.name)), player.key});
  return {};
}

}  // namespace ludo
