#include <algorithm>
#include <charconv>
#include <iostream>
#include <sstream>

#include "classroom/grading/entry_point.h"
#include "classroom/grading/program_run.h"
#include "classroom/grading/report_folder.h"
#include "platform/encoding.h"
#include "platform/files.h"
#include "platform/system.h"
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
  std::string zip_encoding = "CP850";
  std::string metadata;
  std::string format = "table";
  std::string out_of;
  std::string visibility = "visible";
  std::string by;
  std::string unmatched = "unmatched.csv";
  std::string out = "evidence";
  std::string pages;
  bool run = false;
  bool json = false;
  BatchFlags batch;
};

/// One run of the command, once its files are read.
struct Grading {
  const GradeFlags& flags;
  const Assignment& assignment;
  const Roster* roster;
  std::optional<Submitter> submitter;  // Gradescope's.
  ReportFolder* pages = nullptr;

  Exit run() const {
    HandInSearch search{.roster = roster, .submitter = submitter, .name_encoding = flags.zip_encoding};
    if (flags.run) {
      search.kind = HandInSearch::Kind::programs;
      // Gradescope sends one student's files, whatever they are called.
      search.marks_a_project = [&](const std::string& name) {
        return flags.format == "gradescope" || marks_a_project(name, assignment.program);
      };
    } else if (roster != nullptr && roster->by_key.empty()) {
      return stop(
          Error("%1 has no keys: add a column \"key\" with what `ludostep profile show` prints for each student",
                flags.roster));
    }
    Result<HandIns> hand_ins = find_hand_ins(flags.paths, search);
    if (!hand_ins) return stop(hand_ins.error());
    if (!flags.run)
      return report(mark_replays(assignment, roster, std::exchange(hand_ins->list, {}), flags.batch.threads));

    const ProgramRun programs(assignment, roster, hand_ins->list, !flags.batch.no_sandbox);
    Batch batch = flags.batch.batch(flags.out);
    batch.retry_faults = true;
    if (const Exit played = flags.batch.play(programs.jobs(), batch); played != Exit::done) return played;
    if (!programs.jobs().empty()) tell(i18n("the replays and the programs' logs are in %1", flags.out));
    return report(programs.marks(batch));
  }

  Exit report(const std::vector<Mark>& marks) const {
    const Gradebook book = make_gradebook(assignment, roster, marks);
    const std::string& format = flags.format;
    if (book.students.empty() && format != "gradescope") {
      return stop(Error("there is nothing to grade in %1", join(flags.paths, ", ")));
    }
    if (format == "moodle") {
      if (const Exit printed = print_moodle(book); printed != Exit::done) return printed;
    } else if (format == "gradescope") {
      print_gradescope(book);
    } else if (format == "junit") {
      write_junit(std::cout, book);
    } else if (format == "html") {
      if (const Exit printed = print_html(book); printed != Exit::done) return printed;
    } else {
      print_rows(book);
    }
    // A gradebook's file goes up unread, so what needs a look is said here too.
    const bool is_upload = format == "moodle" || format == "gradescope";
    for (const StudentGrade& student : book.students) {
      const bool matters = student.status == GradeStatus::flagged || student.status == GradeStatus::undecided;
      if (is_upload && matters && student.listed && (format == "moodle" || !student.marks.empty())) {
        tell(i18n("%1 is %2: %3", student.name, status_name(student.status), join(student.remarks(), "; ")));
      }
    }
    const auto is_open = [](const StudentGrade& each) { return each.listed && each.status == GradeStatus::undecided; };
    if (const auto open = std::ranges::count_if(book.students, is_open); open > 0 && format != "gradescope") {
      tell(i18n("students left without a grade, for you to decide: %1", open));
    }
    return std::cout.flush() ? Exit::done : stop(Error("cannot write the report"), Exit::failed);
  }

  void print_rows(const Gradebook& book) const {
    const bool of_class = flags.format != "json" && (roster != nullptr || flags.run);
    const ReportRows rows =
        (flags.by.empty() ? of_class : flags.by == "student") ? ReportRows::students : ReportRows::files;
    (flags.format == "json" ? write_json : flags.format == "csv" ? write_csv : write_table)(std::cout, book, rows);
    for (const StudentGrade& student : book.students) {
      if (rows == ReportRows::files && student.status == GradeStatus::missing)
        tell(i18n("%1 handed in nothing", student.name));
    }
  }

  Exit print_html(const Gradebook& book) const {
    if (pages == nullptr) {
      write_html(std::cout, book);
      return Exit::done;
    }
    tell(i18n("writing the matches' web pages"));
    const Result<void> written = pages->write(book, flags.batch.batch({}));
    write_html(std::cout, book, pages->links());
    if (!written) return stop(written.error(), Exit::failed);
    tell(i18n("the report and every match are in %1", shown(pages->index())));
    return Exit::done;
  }

  Exit print_moodle(const Gradebook& book) const {
    std::ostringstream matched;
    std::ostringstream unmatched;
    const int left_out = write_moodle(matched, unmatched, book, flags.out_of.empty() ? 100 : assignment.points_max());
    if (left_out > 0) {
      const Result<Bytes> start = read_file_start(flags.unmatched, kUnmatchedHeading.size());
      const bool is_ours = start && *start == kUnmatchedHeading;
      if (!is_ours && !check_unused(flags.unmatched)) {
        return stop(
            Error("%1 was not written by this command and is left as it is: choose another file with --unmatched",
                  flags.unmatched));
      }
      const Result<void> written =
          is_ours ? replace_file(flags.unmatched, unmatched.str()) : write_new_file(flags.unmatched, unmatched.str());
      if (!written) return stop(written.error(), Exit::failed);
      tell(i18n("rows that match no email on a roster are in %1: %2", flags.unmatched, left_out));
    }
    std::cout << matched.str();
    return Exit::done;
  }

  void print_gradescope(const Gradebook& book) const {
    const StudentGrade nobody{.earned = std::vector<double>(assignment.criteria.size())};
    const auto merit = [](const StudentGrade& student) { return std::pair(student.grade, !student.marks.empty()); };
    const auto best = std::ranges::max_element(book.students, {}, merit);
    const auto handed_in = [](const StudentGrade& student) { return !student.marks.empty(); };
    if (!submitter && std::ranges::count_if(book.students, handed_in) > 1) {
      tell(i18n("these files are of several students, but Gradescope takes one submission: this is the best of them"));
    }
    if (!flags.run && (!submitter || roster == nullptr)) {
      tell(i18n("without both --roster and Gradescope's metadata, nothing ties a replay to its submitter"));
    }
    write_gradescope(std::cout, book, best == book.students.end() ? nobody : *best, flags.visibility);
  }
};

/// Gradescope puts it beside the folder `submission`.
std::string usual_metadata(std::span<const std::string> paths) {
  for (std::filesystem::path path = std::filesystem::absolute(paths[0]).lexically_normal(); path.has_relative_path();
       path = path.parent_path()) {
    const std::filesystem::path metadata = path.parent_path() / "submission_metadata.json";
    if (path.filename() == "submission" && file_exists(metadata)) return metadata.string();
  }
  return {};
}

Result<double> parse_maximum(std::string text) {
  std::ranges::replace(text, ',', '.');
  double maximum = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, maximum).ptr == end && maximum >= 0.01 && maximum <= 1e6) return maximum;
  return Error("--out-of takes a number from 0.01 to 1000000, not \"%1\"", plain_line(text, 64));
}

Exit grade_class(GradeFlags flags) {
  if (flags.json) flags.format = "json";
  if (flags.run && kWindows) {
    return stop(
        Error("--run needs the sandbox, which Windows does not have: run this command on Linux, for example in WSL 2. "
              "Replays can be graded here, without --run"));
  }
  if (!flags.pages.empty() && flags.format != "html") return stop(Error("--pages goes with --format html"));
  if (const Result<std::string> known = to_utf8("", flags.zip_encoding); !known) return stop(known.error());
  Result<Assignment> assignment = read_assignment(flags.assignment);
  if (!assignment) return stop(assignment.error());
  for (const Text& notice : assignment->resolved.notices) tell(notice);
  if (!flags.out_of.empty()) {
    const Result<double> maximum = parse_maximum(flags.out_of);
    if (!maximum) return stop(maximum.error());
    assignment->rescale(*maximum);
  }
  const Result<Roster> roster = flags.roster.empty() ? Roster() : read_roster(flags.roster, flags.roster_encoding);
  if (!roster) return stop(roster.error());
  Grading grading{flags, *assignment, flags.roster.empty() ? nullptr : &*roster};
  if (const std::string metadata = flags.metadata.empty() ? usual_metadata(flags.paths) : flags.metadata;
      !metadata.empty()) {
    const Result<Submitter> submitter = gradescope_submitter(metadata, grading.roster);
    if (!submitter) return stop(submitter.error());
    grading.submitter = *submitter;
  }
  if (flags.pages.empty()) return grading.run();
  Result<ReportFolder> pages = ReportFolder::open(flags.pages);
  if (!pages) return stop(pages.error());
  grading.pages = &*pages;
  return grading.run();
}

}  // namespace

void add_grade(Command& root) {
  const auto flags = std::make_shared<GradeFlags>();
  Command command =
      root.subcommand("grade", "Grade students' replays, or their programs, against an assignment",
                      "ludostep grade assignment.toml hand-ins.zip --roster class.csv --format html > grades.html");
  command.option("ASSIGNMENT", flags->assignment, "The assignment's TOML file").value_name("").required();
  command.option("PATH", flags->paths, "Files, folders or archives").value_name("").required();
  command.option("--roster", flags->roster, "A CSV file with the columns name, email, key and, if you like, seed")
      .value_name("FILE");
  command.option("--roster-encoding", flags->roster_encoding, "Such as windows-1252 (default: UTF-8)")
      .value_name("NAME");
  command.option("--zip-encoding", flags->zip_encoding, "Of names in a zip that are not UTF-8 (default: CP850)")
      .value_name("NAME");
  command
      .option("--metadata", flags->metadata,
              "Gradescope's submission_metadata.json (default: the one beside the folder submission)")
      .value_name("FILE");
  command.option("--format", flags->format, "The report to print (default: table)")
      .one_of({"table", "csv", "json", "gradescope", "moodle", "junit", "html"});
  command.option("--pages", flags->pages, "With --format html: a folder for the report and a web page of each match")
      .value_name("DIR");
  command.option("--out-of", flags->out_of, "The maximum that the gradebook expects").value_name("N");
  command.option("--visibility", flags->visibility, "When Gradescope shows the result (default: visible)")
      .one_of({"visible", "hidden", "after_due_date", "after_published"});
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
