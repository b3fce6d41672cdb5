#pragma once

#include "classroom/grading/gradebook.h"
#include "classroom/grading/match_links.h"

namespace ludo {

/// A student's own page, which says nothing about classmates. It is of use even without the files that it links to.
std::string feedback_page(const Gradebook& book, const StudentGrade& student, const LinksByMark& links);

}  // namespace ludo
