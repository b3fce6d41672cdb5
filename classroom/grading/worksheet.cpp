#include "classroom/grading/worksheet.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/common/html.h"
#include "formats/common/unicode.h"

namespace ludo {
namespace {

constexpr std::size_t kNamesInNoticeMax = 20;

struct WorksheetColumns {
  std::optional<std::size_t> status;
  std::optional<std::size_t> grade;
  std::optional<std::size_t> maximum;
  std::optional<std::size_t> scale;
  std::optional<std::size_t> changeable;
  std::optional<std::size_t> feedback;
};

WorksheetColumns worksheet_columns(const Row& heading) {
  Row titles;
  for (const std::string& cell : heading) titles.push_back(folded(cell.substr(0, 256)));
  const auto find = [&](std::string_view spellings) -> std::optional<std::size_t> {
    const auto found = std::ranges::find_first_of(titles, split(spellings));
    return found == titles.end() ? std::nullopt : std::optional<std::size_t>(found - titles.begin());
  };
  return {find("status statut"),
          find("grade note"),
          find("maximumgrade notemaximale"),
          find("scale bareme"),
          find("gradecanbechanged lanotepeutetremodifiee"),
          find("feedbackcomments feedbackparcommentaires feedbackparcommentaire")};
}

bool says_submitted(std::string_view status) {
  return std::ranges::any_of(
      split("submitted draft remis devoirrendu brouillon"),
      [words = folded(status.substr(0, 64))](std::string_view start) { return words.starts_with(start); });
}

std::optional<double> parse_decimal(std::string text) {
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, number);
  return read.ptr == end && read.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::string some_names(std::vector<std::string> names) {
  const std::size_t count = names.size();
  names.resize(std::min(count, kNamesInNoticeMax));
  return count == names.size() ? join(names, ", ")
                               : i18n("%1 and %2 more", join(names, ", "), count - names.size()).str();
}

}  // namespace

std::optional<double> parse_maximum(std::string text) {
  const std::optional<double> number = parse_decimal(std::move(text));
  return number >= 0.01 && number <= 1e6 ? number : std::nullopt;
}

Result<Worksheet> Worksheet::open(const Roster& roster) {
  if (!roster.worksheet) {
    return Error(
        "it is not Moodle's grading worksheet, which has the columns Identifier and Grade: on the assignment's page in "
        "Moodle, choose \"Download grading worksheet\"");
  }
  const WorksheetFile& file = *roster.worksheet;
  if (file.bytes.find('\0') != Bytes::npos) return Error("to be filled in, it must be saved as \"CSV UTF-8\"");
  const WorksheetColumns columns = worksheet_columns(file.heading);
  if (!columns.maximum) {
    return Error(
        "%1: in the assignment's settings in Moodle, set the grade's type to Point, and download the worksheet again",
        columns.scale ? i18n("the assignment is graded on a scale, which takes no points")
                      : i18n("it has no column \"Maximum grade\""));
  }
  Worksheet sheet(roster);
  std::optional<Error> problem;
  StudentId next = 0;
  const auto add = [&](std::size_t number, const Row& row, std::span<const std::string_view> sources) -> Result<void> {
    if (next == roster.students.size() || roster.students[next].row != number) return {};
    const StudentId id = next++;
    if (!roster.students[id].participant) return {};
    if (row.size() <= std::max({columns.grade, columns.maximum, columns.feedback}))
      return Error("it has fewer cells than the heading");
    const auto cell = [&](std::optional<std::size_t> column) {
      return column && *column < row.size() ? row[*column] : "";
    };
    const std::string written = cell(columns.maximum);
    const std::optional<double> maximum = parse_maximum(written);
    if (!maximum)
      return Error("the maximum grade \"%1\" is not a number from 0.01 to 1000000", plain_line(written, 64));
    if (!sheet.lines_.empty() && maximum != sheet.maximum_)
      return Error("its maximum grade differs from the rows above");
    sheet.maximum_ = *maximum;
    sheet.decimal_comma_ = sheet.decimal_comma_ || written.find(',') != std::string::npos;
    sheet.lines_.push_back(
        {.student = id,
         .grade = sources[*columns.grade],
         .feedback = columns.feedback ? std::optional(sources[*columns.feedback]) : std::nullopt,
         .old_grade = cell(columns.grade) == "-" ? "" : cell(columns.grade),
         .has_feedback = !cell(columns.feedback).empty(),
         .locked = same_word(cell(columns.changeable), "no") || same_word(cell(columns.changeable), "non"),
         .submitted = says_submitted(cell(columns.status))});
    return {};
  };
  LUDO_TRY(read_csv_in_place(file.bytes, file.separator,
                             [&](std::size_t number, const Row& row, std::span<const std::string_view> sources) {
                               if (const Result<void> added = add(number, row, sources); !added)
                                 problem = Error("row %1: %2", number, added.error().text());
                               return !problem;
                             }));
  if (problem) return *problem;
  return sheet;
}

Result<void> Worksheet::check_download(std::span<const HandIn> hand_ins) const {
  for (const HandIn& hand_in : hand_ins) {
    const Submitter& submitter = hand_in.submitter;
    if (!submitter.is_known() || submitter.is_group || !submitter.moodle_number) continue;
    const Student& student = roster_->students[submitter.students[0]];
    if (!student.participant || student.participant == submitter.moodle_number) continue;
    return Error(
        "%1 is participant %2 in the download, but %3 in the worksheet: take both from the same assignment, with the "
        "same groups shown",
        student.name, *submitter.moodle_number, *student.participant);
  }
  return {};
}

std::string Worksheet::grade_cell(const StudentGrade& student) const {
  // Moodle passes over a grade that rounding has taken above the maximum.
  std::string grade = short_number(std::min(student.grade, std::floor(maximum_ * 100 + 1e-6) / 100));
  if (decimal_comma_) std::ranges::replace(grade, '.', ',');
  return grade.find(roster_->worksheet->separator) == std::string::npos ? grade : csv_quoted(grade);
}

/// Moodle shows it as HTML, so a reference can stand for what the encoding lacks, or what would start a formula.
std::string Worksheet::feedback_cell(const std::string& feedback) const {
  std::string html = roster_->worksheet->is_utf8 ? escaped(feedback) : ascii_html(escaped(feedback));
  if (html.find_first_of("=+-@ ") == 0) html.replace(0, 1, "&#" + std::to_string(static_cast<int>(html[0])) + ";");
  return csv_quoted(html);
}

Worksheet::Filled Worksheet::fill(const Gradebook& book, bool skip_missing) const {
  std::map<const char*, std::pair<std::size_t, std::string>> changes;  // By place: the old size and the new cell.
  std::map<std::string, std::vector<std::string>> names;               // By notice.
  for (const Line& line : lines_) {
    const StudentGrade& student = book.students[line.student];
    const auto note = [&](const Text& notice) { names[notice.str()].push_back(student.name); };
    const bool missing = student.status == GradeStatus::missing;
    if (student.status == GradeStatus::undecided || (missing && skip_missing)) continue;
    if (line.locked) {
      note(i18n("left as they were, since Moodle has locked their grades"));
    } else if (student.status > GradeStatus::flagged && (!line.old_grade.empty() || line.has_feedback)) {
      note(i18n("left as they were, since they have a grade or feedback already and nothing here to grade"));
    } else if (missing && line.submitted) {
      note(i18n("left without a grade, since Moodle has work of theirs that this download lacks"));
    } else {
      const bool regraded =
          !line.old_grade.empty() && std::abs(parse_decimal(line.old_grade).value_or(-1) - student.grade) > 0.005;
      if (regraded || line.has_feedback) note(i18n("their earlier grade or feedback is replaced"));
      const std::string grade = grade_cell(student);
      // The importer reads the cell as a number first, so no other spelling gets through.
      if (grade == "0") note(i18n("given 0, which some versions of Moodle do not import, so check after the upload"));
      changes[line.grade.data()] = {line.grade.size(), grade};
      if (line.feedback)
        changes[line.feedback->data()] = {line.feedback->size(), feedback_cell(book.feedback(student))};
    }
  }
  Filled filled;
  const Bytes& bytes = roster_->worksheet->bytes;
  const char* copied = bytes.data();
  for (const auto& [place, change] : changes) {
    filled.text.append(copied, place).append(change.second);
    copied = place + change.first;
  }
  filled.text.append(copied, bytes.data() + bytes.size());
  for (const auto& [notice, students] : names) filled.notices.push_back(i18n("%1: %2", notice, some_names(students)));
  if (!lines_.empty() && !lines_[0].feedback) {
    filled.notices.push_back(
        i18n("the worksheet has no column for feedback: to get one, switch on \"Feedback comments\" in the "
             "assignment's settings in Moodle"));
  }
  return filled;
}

}  // namespace ludo
