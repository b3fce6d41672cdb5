#pragma once

// What the teacher's report and a student's page both say about a match, and the files that they link to.

#include "classroom/grading/marking.h"

namespace ludo {

/// Relative to the page that links to them. Each is empty if there is no such file.
struct MatchLinks {
  std::filesystem::path page;
  std::filesystem::path replay;
  std::filesystem::path log;
};

using LinksByMark = std::map<const Mark*, MatchLinks>;

/// To the files where they lie, from the current folder. A file in an archive has none.
LinksByMark links_in_place(std::span<const Mark> marks);

/// Copies a valid replay into the folder as `STEM.replay`, with the log of the student's program if it has one.
Result<MatchLinks> copy_match(const Mark& mark, const std::filesystem::path& folder, const std::string& stem);

std::string links_html(const MatchLinks& links);

/// For an accepted mark, such as "loss, rank 2, no score: wrecked".
std::string result_words(const Mark& mark);

}  // namespace ludo
