#include "classroom/grading/report_folder.h"

#include <sstream>

#include "classroom/batch/own_file.h"
#include "platform/files.h"

namespace ludo {

Result<ReportFolder> ReportFolder::open(const std::filesystem::path& path) {
  Result<MatchPages> pages = MatchPages::open(path);
  LUDO_TRY(pages);
  ReportFolder folder(*std::move(pages));
  LUDO_TRY(has_own_file(folder.index(), kReportMark, i18n("move it, or choose another --pages")));
  return folder;
}

Result<void> ReportFolder::write(const Gradebook& book, const Batch& batch) {
  std::vector<const Mark*> matches;
  for (const Mark& mark : book.marks) {
    if (mark.verdict == Verdict::valid) matches.push_back(&mark);
  }
  std::vector<MatchLinks> names(matches.size());
  Result<void> written = write_pages(matches.size(), batch, [&](std::size_t i) -> Result<void> {
    const Result<std::string> page = pages_.write_alone(matches[i]->path);
    LUDO_TRY(page);
    const Result<MatchLinks> copies =
        copy_match(*matches[i], pages_.folder(), std::filesystem::path(*page).stem().string());
    LUDO_TRY(copies);
    names[i] = {*page, copies->replay, copies->log};
    return {};
  });
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (!names[i].page.empty()) names_[matches[i]] = names[i];
  }
  std::ostringstream report;
  write_html(report, book, names_);
  LUDO_TRY(replace_file(index(), report.str()));
  return written;
}

LinksByMark ReportFolder::links() const {
  LinksByMark links = names_;
  for (auto& [mark, files] : links) {
    for (std::filesystem::path* file : {&files.page, &files.replay, &files.log}) {
      if (!file->empty()) *file = pages_.folder() / *file;
    }
  }
  return links;
}

}  // namespace ludo
