#include "classroom/grading/feedback_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "classroom/grading/feedback_page.h"
#include "formats/common/unicode.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr const char* kFeedbackMark = ".ludostep-feedback";
constexpr std::string_view kMatchPrefix = "match-";

/// One that any system can store. Moodle takes what follows the first underscore for the participant's number.
std::string safe_folder_name(const std::string& name) {
  std::string safe = plain_line(name, 100);
  std::ranges::replace_if(
      safe, [](char letter) { return std::string_view(R"(/\:*?"<>|_)").find(letter) != std::string_view::npos; }, ' ');
  safe.erase(safe.find_last_not_of(". ") + 1).erase(0, safe.find_first_not_of(".~- "));
  return !safe.empty() && is_file_name(safe) ? safe : "student";
}

/// An earlier run may have had more matches.
void remove_old_matches(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> old;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().filename().string().starts_with(kMatchPrefix)) old.push_back(entry.path());
  }
  for (const std::filesystem::path& file : old) std::filesystem::remove(file, error);
}

Result<void> write_student(const std::filesystem::path& folder, const Gradebook& book, const StudentGrade& student,
                           const LinksByMark& pages) {
  remove_old_matches(folder);
  LinksByMark links;
  for (const Mark* mark : student.marks) {
    if (!mark->accepted() || student.status == GradeStatus::undecided) continue;
    const std::string stem = fmt::format("{}{}", kMatchPrefix, links.size() + 1);
    const Result<MatchLinks> copies = copy_match(*mark, folder, stem);
    LUDO_TRY(copies);
    MatchLinks& files = links[mark] = *copies;
    if (const auto page = pages.find(mark); page != pages.end()) {
      files.page = stem + ".html";
      std::error_code error;
      std::filesystem::copy_file(page->second.page, folder / files.page, error);
      if (error) return Error("cannot write %1: %2", (folder / files.page).string(), error.message());
    }
  }
  return replace_file(folder / "feedback.html", feedback_page(book, student, links), OutputFile::Access::shared,
                      Sync::skip);
}

}  // namespace

Result<FeedbackFolder> FeedbackFolder::open(const std::filesystem::path& path) {
  std::error_code error;
  const bool is_free = !file_exists(path) || (is_directory(path, error) && is_empty(path, error));
  if (is_free || file_exists(path / kFeedbackMark)) return FeedbackFolder(path);
  return Error("%1 was not written by `ludostep grade`, and is left as it is: choose another --feedback",
               path.string());
}

Result<int> FeedbackFolder::write(const Gradebook& book, const Roster* roster, const LinksByMark& pages) const {
  if (!file_exists(path_ / kFeedbackMark)) LUDO_TRY(write_new_file(path_ / kFeedbackMark, ""));
  std::map<std::string, int> namesakes;
  for (const StudentGrade& student : book.students) namesakes[folded(student.name)] += student.listed ? 1 : 0;
  std::set<std::string> taken;  // Folded, since some systems ignore letter case.
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    const StudentGrade& student = book.students[i];
    if (!student.listed) continue;
    std::string name = safe_folder_name(student.name);
    if (roster != nullptr && roster->students[i].participant) {
      name += fmt::format("_{}_assignsubmission_file", *roster->students[i].participant);
    } else if (namesakes[folded(student.name)] > 1 && !student.email.empty()) {
      name += " (" + safe_folder_name(student.email) + ")";
    }
    std::string unused = name;
    for (int number = 2; !taken.insert(join(folded_words(unused), " ")).second; ++number)
      unused = fmt::format("{} {}", name, number);
    LUDO_TRY(write_student(path_ / unused, book, student, pages));
  }
  return static_cast<int>(taken.size());
}

}  // namespace ludo
