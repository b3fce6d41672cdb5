#pragma once

#include "classroom/grading/gradebook.h"

namespace ludo {

/// A page of feedback has a section of its own for the faults.
enum class Reader : std::uint8_t { teacher, student, feedback_page };

/// A few lines, of which none says the same as another. A student's name no classmate.
std::vector<std::string> remarks_on(const StudentGrade& student, Reader reader);

/// The last part of a file's or a folder's name.
std::string short_name(const std::string& file);

}  // namespace ludo
