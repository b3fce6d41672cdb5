#include <algorithm>
#include <iostream>
#include <sstream>

#include "classroom/grading/program_run.h"
#include "classroom/grading/reports.h"
#include "platform/files.h"
#include "tools/cli/batch_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct GradeFlags {
  std::string assignment;
  std::vector<std::string> paths;
  std::string roster;
  std::string roster_encoding = "UTF-8";
  std::string format = "table";
  std::string by;
  std::string unmatched = "unmatched.csv";
  std::string out = "evidence";
  bool run = false;
  bool json = false;
  BatchFlags batch;
};

Exit print_moodle(const GradeFlags& flags, const Gradebook& book) {
  std::ostringstream unmatched;
  const int left_out = write_moodle(std::cout, unmatched, book);
  if (left_out == 0) return Exit::done;
  if (const Result<void> written = replace_file(flags.unmatched, unmatched.str()); !written)
    return stop(written.error(), Exit::failed);
  tell(i18n("rows that match no email on a roster are in %1: %2", flags.unmatched, left_out));
  return Exit::done;
}

Exit print_report(const GradeFlags& flags, const Gradebook& book) {
  const std::string format = flags.json ? "json" : flags.format;
  if (book.students.empty() && format != "gradescope")
    return stop(Error("there is nothing to grade in %1", join(flags.paths, ", ")));
  const bool of_class = format != "json" && (!flags.roster.empty() || flags.run);
  const ReportRows rows =
      (flags.by.empty() ? of_class : flags.by == "student") ? ReportRows::students : ReportRows::files;
  if (format == "moodle") return print_moodle(flags, book);
  if (format == "gradescope") {
    const auto handed_in = [](const StudentGrade& student) { return !student.marks.empty(); };
    if (std::ranges::count_if(book.students, handed_in) > 1) {
      tell(i18n("these files are of several students, but Gradescope takes one submission: this is the best of them"));
    }
    write_gradescope(std::cout, book);
  } else if (format == "junit") {
    write_junit(std::cout, book);
  } else if (format == "html") {
    write_html(std::cout, book);
  } else {
    (format == "json" ? write_json : format == "csv" ? write_csv : write_table)(std::cout, book, rows);
    for (const StudentGrade& student : book.students) {
      if (rows == ReportRows::files && student.marks.empty()) tell(i18n("%1 handed in nothing", student.name));
    }
  }
  return std::cout.flush() ? Exit::done : stop(Error("cannot write the report"), Exit::failed);
}

Exit grade_programs(const GradeFlags& flags, const Assignment& assignment, const Roster* roster) {
  ProgramRun run(assignment, roster, !flags.batch.no_sandbox);
  for (const std::string& path : flags.paths) {
    if (const Result<void> added = run.add(path); !added) return stop(added.error());
  }
  const Batch batch = flags.batch.batch(flags.out);
  if (const Exit played = flags.batch.play(run.jobs(), batch); played != Exit::done) return played;
  if (!run.jobs().empty()) tell(i18n("the replays and the programs' logs are in %1", flags.out));
  const std::vector<Mark> marks = run.marks(batch);
  return print_report(flags, make_gradebook(assignment, roster, marks, true));
}

Exit grade_replays(const GradeFlags& flags, const Assignment& assignment, const Roster* roster) {
  if (roster != nullptr && roster->by_key.empty()) {
    return stop(Error("%1 has no keys: add a column \"key\" with what `ludostep profile show` prints for each student",
                      flags.roster));
  }
  HandIns hand_ins;
  Result<std::vector<HandIn>> files = hand_ins.replays(flags.paths);
  if (!files) return stop(files.error());
  const std::vector<Mark> marks = mark_replays(assignment, roster, std::move(*files), flags.batch.threads);
  return print_report(flags, make_gradebook(assignment, roster, marks, false));
}

Exit grade_class(const GradeFlags& flags) {
  const Result<Assignment> assignment = read_assignment(flags.assignment);
  if (!assignment) return stop(assignment.error());
  for (const Text& notice : assignment->resolved.notices) tell(notice);
  const Result<Roster> roster = flags.roster.empty() ? Roster() : read_roster(flags.roster, flags.roster_encoding);
  if (!roster) return stop(roster.error());
  return (flags.run ? grade_programs : grade_replays)(flags, *assignment, flags.roster.empty() ? nullptr : &*roster);
}

}  // namespace

void add_grade(Command& root) {
  const auto flags = std::make_shared<GradeFlags>();
  Command command =
      root.subcommand("grade", "Grade students' replays, or their programs, against an assignment",
                      "ludostep grade assignment.toml hand-ins.zip --roster class.csv --format html > grades.html");
  command.option("ASSIGNMENT", flags->assignment, "The assignment's TOML file").value_name("").required();
  command.option("PATH", flags->paths, "Files, folders or zips").value_name("").required();
  command.option("--roster", flags->roster, "A CSV file with the columns name, email, key and, if you like, seed")
      .value_name("FILE");
  command.option("--roster-encoding", flags->roster_encoding, "Such as windows-1252 (default: UTF-8)")
      .value_name("NAME");
  command.option("--format", flags->format, "The report to print (default: table)")
      .one_of({"table", "csv", "json", "gradescope", "moodle", "junit", "html"});
  command.option("--by", flags->by, "What a row of a table, CSV or JSON is about").one_of({"file", "student"});
  command.option("--unmatched", flags->unmatched, "Where Moodle rows without an email go (default: unmatched.csv)")
      .value_name("FILE");
  const Parameter run = command.flag("--run", flags->run, "Grade programs: each plays every seed in every seat");
  command.option("--out", flags->out, "Where --run keeps its replays (default: evidence)").value_name("DIR").needs(run);
  flags->batch.declare(command);
  command.json_flag(flags->json);
  command.action([flags] { return grade_class(*flags); });
}

}  // namespace ludo
