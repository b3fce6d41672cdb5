// An encoding, what each student earned, and then a roster, which is filled in if it is Moodle's worksheet.

#include <array>

#include "classroom/grading/worksheet.h"
#include "formats/common/unicode.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

constexpr std::array kRosterEncodings{"UTF-8", "windows-1252"};

struct SheetCell {
  std::size_t row;
  std::size_t column;
  std::string source;

  bool operator==(const SheetCell&) const = default;
};

/// The file, cut into its cells and what lies between them. A student's grade and feedback are left blank.
std::pair<std::vector<SheetCell>, Bytes> all_but_grades(const Roster& roster) {
  const WorksheetFile& file = *roster.worksheet;
  const auto is_ours = [&](std::size_t row, std::size_t column) {
    const std::string title = column < file.heading.size() ? folded(file.heading[column].substr(0, 256)) : "";
    return (title == "grade" || title == "note" || title.starts_with("feedback")) &&
           std::ranges::count(roster.students, row, &Student::row) > 0;
  };
  std::vector<SheetCell> cells;
  Bytes between;
  const char* copied = file.bytes.data();
  must(read_csv_in_place(file.bytes, file.separator, [&](std::size_t row, const Row&, auto sources) {
    for (std::size_t column = 0; column < sources.size(); ++column) {
      const std::string_view source = sources[column];
      between.append(copied, std::to_address(source.begin()));
      copied = source.data() + source.size();
      cells.push_back({row, column, std::string(is_ours(row, column) ? "" : source)});
    }
    return true;
  }));
  return {cells, between.append(copied, file.bytes.data() + file.bytes.size())};
}

void run_worksheet(Input input) {
  const std::string encoding = input.one_of(kRosterEncodings);
  const std::size_t luck = input.choice(256);
  const Result<Roster> roster = read_roster(scratch_file("sheet.csv", input.part()), encoding);
  if (!accepted(roster)) return;
  for (const Student& student : roster->students) require_plain(student.name + student.email + student.group);
  for (const auto& [key, place] : roster->by_key) require(place < roster->students.size());
  const Result<Worksheet> sheet = Worksheet::open(*roster);
  if (!accepted(sheet)) return;

  const Assignment assignment{.criteria = {{.name = "=\"Gagné\", <b>;\tŒ", .points = sheet->maximum()}}};
  Gradebook book{assignment, {}};
  for (const Student& student : roster->students) {
    const std::size_t draw = luck + book.students.size();
    const double grade = sheet->maximum() * static_cast<double>(draw % 4) / 3;
    book.students.push_back(
        {.name = student.name, .status = static_cast<GradeStatus>(draw % 5), .grade = grade, .earned = {grade}});
  }
  const Worksheet::Filled filled = sheet->fill(book, luck >= 128);
  for (const Text& notice : filled.notices) require_plain(notice);
  const Roster again = must(read_roster(scratch_file("sheet.csv", filled.text), encoding));
  require(must(Worksheet::open(again)).maximum() == sheet->maximum());
  require(all_but_grades(again) == all_but_grades(*roster), filled.text);
}

std::vector<Bytes> worksheet_seeds() {
  const std::string key(64, 'a');
  return {
      written({0, 0},
              "\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Group,Grade,\"Maximum grade\",\"Grade can "
              "be changed\",\"Online text\",\"Feedback comments\"\n"
              "\"Participant 11\",Zoë,zoe@example.org,\"Submitted for grading\",Red,,100.00,Yes,\"a\n\"\"b\"\"\",\n"
              "\"Participant 12\",\"B, C\",b@example.org,\"No submission\",Red,7.50,100.00,Yes,,\"Good, thanks\"\n"
              "\"Participant 13\",D,d@example.org,Draft,,-,100.00,No,,\n"),
      written({1, 1},
              "Classe\r\nIdentifiant;Nom complet;Statut;Note;Note maximale;Feedback par commentaires\r\n"
              "Participant 1;Zo\xEB;Remis;;20,00;\r\n;;;;;\r\nParticipant 2;B;Brouillon; 3,5 ;20,00;Bien"),
      written({0, 130},
              "Identifier\tFeedback comments\tMaximum grade\tGrade\nParticipant 1\t\t5\t\nParticipant 2\t\t5\t1"),
      written({0, 0}, "name,email,key,seed\nZoë,zoe@example.org," + key + ",7\n\"B, C\",b@example.org,,\n"),
      written({0, 0}, "Classe\r\nPrénom;Nom;Courriel\r\nA;B;a@example.org\r\n;;\r\n")};
}

}  // namespace

Target worksheets_target() {
  return {"worksheets", run_worksheet, worksheet_seeds};
}

}  // namespace ludo::fuzz
