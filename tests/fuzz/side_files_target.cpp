// The small texts around a match: a profile, its key, a known player, notes, a bot's log and command, and a saved
// table.

#include <algorithm>
#include <array>

#include "bots/runner/command_words.h"
#include "core/serialize/byte_archive.h"
#include "net/lobby/table.h"
#include "profiles/known_players.h"
#include "profiles/profile_json.h"
#include "profiles/stored_key.h"
#include "replays/sidecars/bot_log.h"
#include "replays/sidecars/step_notes.h"
#include "tests/fuzz/moments.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

std::filesystem::path scratch_replay() {
  return scratch_folder() / "a.replay";
}

void read_as_profile(const Bytes& text) {
  const Result<ProfileDocument> read = read_profile_json(scratch_file(scratch_replay(), text));
  if (!accepted(read)) return;
  const std::string saved = profile_json(*read);
  require(profile_json(must(read_profile_json(scratch_file(scratch_replay(), saved)))) == saved);
}

void read_as_key(const Bytes& text) {
  const std::optional<StoredKey> key = StoredKey::parse(text);
  if (key) require(StoredKey::parse(key->text()).value().key() == key->key());
}

void read_as_known_player(const Bytes& text) {
  scratch_file("known/" + to_hex(PublicKey{1}), text);
  const std::string name = KnownPlayers(scratch_folder()).recognise("B", PublicKey{1}).known_name;
  require(name.empty() || check_name(name), name);
}

void read_as_notes(const Bytes& text) {
  scratch_file(step_notes_path(scratch_replay()), text);
  const Result<std::vector<StepNote>> notes = read_step_notes(scratch_replay());
  if (!accepted(notes)) return;
  require(std::ranges::is_sorted(*notes, {}, &StepNote::step));
  for (const StepNote& note : *notes) require_plain(note.text);
}

void read_as_bot_log(const Bytes& text) {
  scratch_file(bot_log_path(scratch_replay(), 0), text);
  for (const BotLogLine& line : read_bot_log(scratch_replay(), 0)) require_plain(line.text);
}

void read_as_table(const Bytes& bytes) {
  const Result<Table> table = decode<Table>(bytes);
  if (!accepted(table) || !accepted(check_table({}, *table))) return;
  require(encode(*table) == bytes);
  check_shown_table(*table);
}

void read_as_command(const Bytes& text) {
  const Result<std::vector<std::string>> words = command_words(text);
  if (!accepted(words)) return;
  std::string quoted;
  for (const std::string& word : *words) {
    quoted += " '";
    for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    quoted += "'";
  }
  require(must(command_words(quoted)) == *words, text);
}

constexpr std::array kSideReaders{read_as_profile, read_as_key,     read_as_notes,       read_as_bot_log,
                                  read_as_table,   read_as_command, read_as_known_player};

void run_side_file(Input input) {
  const auto read = input.one_of(kSideReaders);
  read(input.part());
}

std::vector<Bytes> side_file_seeds() {
  const std::string key(64, 'a');
  const std::string locked =
      "argon2id 3 64 " + key + " " + std::string(32, 'b') + " " + std::string(48, 'c') + " " + std::string(96, 'd');
  return {written({0}, profile_json({{"Zoë", "#a0b1c2", "zoe@example.org"}, key, {{"B", PublicKey{1}}}})),
          written({1}, key),
          written({1}, locked),
          written({2}, "\xEF\xBB\xBFTitle\r\n12: Why not the seven?\n\nStep 3: a\tb\n"),
          written({3}, "1 log: hello\n2 refused: no\n2 referee: crashed\n"),
          written({4}, encode(seed_table({}))),
          written({5}, R"(python3 'my bot.py' "a \" b" c\ d)"),
          written({6}, "Zoë\r\n")};
}

}  // namespace

Target side_files_target() {
  return {"side_files", run_side_file, side_file_seeds};
}

}  // namespace ludo::fuzz
