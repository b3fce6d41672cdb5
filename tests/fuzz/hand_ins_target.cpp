// A class's download: an archive as it is, or the names and contents of the files of a zip or a folder. Or
// Gradescope's metadata.

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <fstream>
#include <set>

#include "bots/sandbox/own_files.h"
#include "classroom/grading/entry_point.h"
#include "classroom/tournament/class_entries.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum DownloadForm : std::uint8_t { kArchive, kListedFiles, kMetadata, kFolder, kDownloadForms };

constexpr std::array kProgramKeys{"", "cmd:python3 bot.py", "cmd:./run.sh"};

using PackedFiles = std::vector<std::pair<std::string, Bytes>>;

Bytes packed(const PackedFiles& files, const char* extension) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
  archive_write_set_format_filter_by_ext(writer.get(), extension);
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  Bytes bytes(std::size_t{1} << 17, '\0');
  std::size_t used = 0;
  archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &used);
  for (const auto& [name, content] : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.empty() ? "a" : name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), content.data(), content.size());
  }
  archive_write_close(writer.get());
  return bytes.substr(0, used);
}

/// A content such as `->0` makes a link. Nothing is written through one, and none leads out of the scratch folder.
std::filesystem::path laid_out(const PackedFiles& files) {
  static const std::array<std::filesystem::path, 6> targets{".",
                                                            "..",
                                                            "bot.py",
                                                            "missing",
                                                            scratch_file("other/main.py", ""),
                                                            scratch_file("other/a.zip", packed({{}}, ".zip"))};
  std::filesystem::path top = scratch_folder() / "download";
  std::filesystem::remove_all(top);
  std::filesystem::create_directory(top);
  for (const auto& [name, content] : files) {
    std::filesystem::path path = top;
    std::error_code ignored;
    for (const std::string_view part :
         split(ByteView(name).substr(0, std::min<std::size_t>(name.find('\0'), 999)), "/")) {
      std::filesystem::create_directory(path, ignored);
      if (part != ".." && is_directory(std::filesystem::symlink_status(path, ignored))) path /= part;
    }
    if (exists(std::filesystem::symlink_status(path, ignored))) continue;
    if (name.ends_with('/')) {
      std::filesystem::create_directory(path, ignored);
    } else if (content.starts_with("->")) {
      std::filesystem::create_symlink(Input(ByteView(content).substr(2)).one_of(targets), path, ignored);
    } else {
      std::ofstream(path, std::ios::binary) << content;
    }
  }
  return top;
}

const std::array<std::optional<Roster>, 3>& class_rosters() {
  static const std::array<std::optional<Roster>, 3> rosters{
      std::nullopt,
      must(read_roster(
          scratch_file("class.csv", "name,email\nZoë A,zoe@example.org\nB,b@example.org\nB,c@example.org"))),
      must(read_roster(
          scratch_file("class.csv",
                       "Identifier,Full name,Email address,Group,Grade,Maximum grade\n"
                       "Participant 1,Zoë A,zoe@example.org,Red,,5\nParticipant 2,B,b@example.org,Red,,5")))};
  return rosters;
}

void check_submitter(const Submitter& submitter, const Roster* roster) {
  for (const StudentId id : submitter.students) require(roster != nullptr && id < roster->students.size());
}

void check_hand_in(const HandIn& hand_in, const HandIns& all, const HandInSearch& search, const std::string& download) {
  const auto is_copy = [&](const auto& path) { return all.unpacked && lies_within(path, all.unpacked->path()); };
  check_submitter(hand_in.submitter, search.roster);
  require_plain(hand_in.contents());
  for (const HandIn::Unread& unread : hand_in.unread) require(!unread.reason.empty());
  std::size_t copies = 0;
  std::uint64_t bytes = 0;
  for (const HandInFile& file : hand_in.files) {
    if (lies_within(file.path, download)) continue;
    const std::filesystem::path own_folder = file.path.substr(0, file.root_size);
    require(is_copy(own_folder.parent_path()), file.path);
    require(lies_within(std::filesystem::canonical(file.path), std::filesystem::canonical(own_folder)), file.path);
    ++copies;
    bytes += std::filesystem::file_size(file.path);
  }
  require(bytes <= search.limits.bytes && copies <= search.limits.files);
  if (search.kind == HandInSearch::Kind::replays) return;
  for (const EntryPoint& entry : find_entry_points(hand_in, "")) {
    require(PlayerSpec(entry.player).is_program() && (is_copy(entry.folder) || lies_within(entry.folder, download)));
  }
}

/// As a tournament does in one week, and again in the next.
void enter_twice(const ClassDownload& download) {
  TermNames names;
  const Result<ClassEntries> entries = enter_class(download, *all_games().front(), {}, names);
  if (!accepted(entries)) return;
  for (const Text& notice : entries->notices) require_plain(notice);
  std::set<std::string> taken;
  for (const auto& [key, name] : names) require(check_name(name) && taken.insert(name).second, name);
  require(entries->players.size() + entries->absent.size() == names.size());

  const TermNames first_names = names;
  const ClassEntries again = must(enter_class(download, *all_games().front(), {}, names));
  require(names == first_names);
  require(std::ranges::equal(entries->players, again.players, {}, &Contender::fingerprint, &Contender::fingerprint));
}

void run_hand_ins(Input input) {
  const std::size_t form = input.choice(kDownloadForms);
  const std::optional<Roster>& roster = input.one_of(class_rosters());
  const std::size_t wanted = input.choice(2 + kProgramKeys.size());  // Replays, programs, or a tournament's players.
  const HandInSearch search{.kind = wanted == 0 ? HandInSearch::Kind::replays : HandInSearch::Kind::programs,
                            .roster = roster ? &*roster : nullptr,
                            .marks_a_project = [](const std::string& name) { return marks_a_project(name, ""); },
                            .limits = {.files = 12, .bytes = 65'536, .file_bytes = 16'384}};
  if (form == kMetadata) {
    const Result<Submitter> submitter =
        gradescope_submitter(scratch_file("metadata.json", input.part()), search.roster);
    if (accepted(submitter)) check_submitter(*submitter, search.roster);
    return;
  }
  PackedFiles files;
  while (form != kArchive && files.size() < 16 && !input.empty()) {
    std::string name = input.part();
    files.emplace_back(std::move(name), input.part());
  }
  const std::string path = form == kFolder
                               ? laid_out(files)
                               : scratch_file("download.zip", form == kArchive ? input.part() : packed(files, ".zip"));
  if (wanted >= 2) return enter_twice({path, search.roster, kProgramKeys[wanted - 2], search.name_encoding});
  const Result<HandIns> found = find_hand_ins(std::span(&path, 1), search);
  if (!accepted(found)) return;
  for (const HandIn& hand_in : found->list) check_hand_in(hand_in, *found, search, path);
}

std::vector<Bytes> hand_in_seeds() {
  const PackedFiles project{{"bot/main.py", "import helper\n"}, {"bot/helper.py", ""}, {"../a.replay", "a"}};
  const std::vector<PackedFiles> downloads{
      {{"Zoë A_1_assignsubmission_file/bot.py", "#!/usr/bin/env python3\n"},
       {"Zoë A_1_assignsubmission_onlinetext/onlinetext.html", "a"},
       {"B_2_assignsubmission_file/work.zip", packed(project, ".zip")}},
      {{"Red_7_assignsubmission_file_a.replay", "a"}, {"Participant_2_assignsubmission_file_b.jar", "PK"}},
      {{"week 1/zoe/run.sh", "#!/bin/sh\n"}, {"week 1\\b.tgz", packed(project, ".tgz")}, {"__MACOSX/._a", ""}},
      {{"Zo\x89 A/pom.xml", ""}, {"Zo\x89 A/target/a.jar", "PK"}, {"B/a.py", "if __name__ == \"__main__\": pass\n"}},
      {{"B/bot.py", "->2"}, {"B/up", "->1"}, {"B/a.zip", "->5"}, {"Zoë A/", ""}, {"b@example.org.py", "->4"}},
      {{"B_1_assignsubmission_file_bot.py", ""}, {"B_2_assignsubmission_file_run.sh", "->4"}, {"b.zip", ""}}};
  std::vector<Bytes> seeds;
  for (const PackedFiles& files : downloads) {
    Bytes parts;
    for (const auto& [name, content] : files) parts += written({}, name) + written({}, content);
    for (const char roster : {'\0', '\1', '\2'}) {
      for (const char wanted : {'\0', '\1', '\2'}) {
        for (const char form : {kListedFiles, kFolder}) seeds.push_back(Bytes{form, roster, wanted} + parts);
      }
    }
  }
  for (const char* extension : {".zip", ".tar", ".tar.gz", ".tar.bz2", ".7z"})
    seeds.push_back(written({kArchive, 0, 1}, packed(project, extension)));
  seeds.push_back(
      written({kMetadata, 1, 1}, R"({"id":1,"users":[{"email":"B@example.org","name":"B"},{"email":"a"}]})"));
  return seeds;
}

}  // namespace

Target hand_ins_target() {
  return {"hand_ins", run_hand_ins, hand_in_seeds};
}

}  // namespace ludo::fuzz
