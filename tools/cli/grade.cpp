#include <algorithm>

#include "classroom/grading/entry_point.h"
#include "classroom/grading/program_run.h"
#include "formats/common/table.h"
#include "platform/encoding.h"
#include "platform/files.h"
#include "platform/system.h"
#include "tools/cli/grade_report.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

Exit grade_programs(const Grading& grading, std::span<const HandIn> hand_ins) {
  const GradeFlags& flags = grading.flags;
  ProgramRun programs(grading.assignment, grading.roster, hand_ins, !flags.batch.no_sandbox);
  if (const Result<void> scheduled = programs.schedule(flags.out); !scheduled)
    return stop(scheduled.error(), Exit::failed);
  Batch batch = flags.batch.batch(flags.out);
  batch.retry_faults = true;
  if (const Exit played = flags.batch.play(programs.jobs(), batch); played != Exit::done) return played;
  std::vector<Mark> marks = programs.marks(batch);
  const ProgramRun::Repeats repeats = programs.repeats(marks);
  if (!repeats.jobs.empty()) tell(i18n("playing some matches twice, to see whether the programs choose the same"));
  if (const Exit played = flags.batch.play(repeats.jobs, batch); played != Exit::done) return played;
  repeats.compare(batch, marks);
  if (!programs.jobs().empty()) tell(i18n("the replays and the programs' logs are in %1", flags.out));

  const auto names_seed = [](const Mark& mark) { return mark.fault || mark.differs_at != 0; };
  if (grading.feedback != nullptr || grading.pages != nullptr ||
      (flags.has_feedback() && std::ranges::any_of(marks, names_seed))) {
    if (const Result<void> marked = programs.mark_seeds_shown(flags.out); !marked)
      return stop(marked.error(), Exit::failed);
  }
  return report_grades(grading, marks);
}

Exit grade_hand_ins(const Grading& grading) {
  const GradeFlags& flags = grading.flags;
  const Roster* const roster = grading.roster;
  HandInSearch search{.roster = roster, .submitter = grading.submitter, .name_encoding = flags.batch.zip_encoding};
  search.output_folders = {flags.run ? flags.out : "", flags.feedback, flags.pages};
  if (flags.run) {
    search.kind = HandInSearch::Kind::programs;
    // Gradescope sends one student's files, whatever they are called.
    search.marks_a_project = [&](const std::string& name) {
      return flags.format == "gradescope" || marks_a_project(name, grading.assignment.program);
    };
  } else if (roster != nullptr && roster->by_key.empty() && !roster->worksheet) {
    return stop(Error("%1 has no keys: add a column \"key\" with what `ludostep profile show` prints for each student",
                      flags.roster));
  }
  Result<HandIns> hand_ins = find_hand_ins(flags.paths, search);
  if (!hand_ins) return stop(hand_ins.error());
  if (grading.worksheet != nullptr) {
    if (const Result<void> same = grading.worksheet->check_download(hand_ins->list); !same) return stop(same.error());
  }
  if (flags.run) return grade_programs(grading, hand_ins->list);
  if (grading.assignment.seed_count > 0)
    tell(i18n("drawn seeds are for --run: a replay counts on any seed, unless the roster gives one"));
  if (roster != nullptr && roster->goes_by_folder()) {
    tell(i18n("the worksheet has no keys, so a replay counts for whoever handed it in: --keys FILE adds them"));
  }
  return report_grades(
      grading, mark_replays(grading.assignment, roster, std::exchange(hand_ins->list, {}), flags.batch.threads));
}

/// Gradescope puts it beside the folder `submission`.
std::string usual_metadata(std::span<const std::string> paths) {
  for (std::filesystem::path path = std::filesystem::absolute(paths[0]).lexically_normal(); path.has_relative_path();
       path = path.parent_path()) {
    const std::filesystem::path metadata = path.parent_path() / "submission_metadata.json";
    if (path.filename() == "submission" && file_exists(metadata)) return metadata.string();
  }
  return {};
}

Result<Roster> read_class(const GradeFlags& flags) {
  if (flags.roster.empty()) return Roster();
  Result<Roster> roster = read_roster(flags.roster, flags.batch.roster_encoding);
  if (!roster || flags.keys.empty()) return roster;
  const Result<Roster> keys = read_roster(flags.keys, flags.batch.roster_encoding);
  LUDO_TRY(keys);
  if (const Result<void> added = add_keys(*roster, *keys); !added)
    return Error("%1: %2", flags.keys, added.error().text());
  return roster;
}

/// Nothing if the assignment's own points stand.
Result<std::optional<double>> gradebook_maximum(const GradeFlags& flags, const Result<Worksheet>& worksheet) {
  const bool fills_in = flags.format == "worksheet";
  if (fills_in && flags.roster.empty()) return Error("--format worksheet needs Moodle's grading worksheet as --roster");
  if (fills_in && !worksheet) return Error("%1: %2", flags.roster, worksheet.error().text());
  if (flags.out_of.empty()) return worksheet ? std::optional(worksheet->maximum()) : std::nullopt;
  const std::optional<double> maximum = parse_maximum(flags.out_of);
  if (!maximum) return Error("--out-of takes a number from 0.01 to 1000000, not \"%1\"", plain_line(flags.out_of, 64));
  if (fills_in && maximum != worksheet->maximum()) {
    return Error("the worksheet is out of %1: leave out --out-of", short_number(worksheet->maximum()));
  }
  return maximum;
}

Exit grade_class(GradeFlags flags) {
  if (flags.json) flags.format = "json";
  if (flags.run && kWindows) {
    return stop(
        Error("--run needs the sandbox, which Windows does not have: run this command on Linux, for example in WSL 2. "
              "Replays can be graded here, without --run"));
  }
  if (!flags.pages.empty() && flags.format != "html" && flags.feedback.empty())
    return stop(Error("--pages goes with --format html or --feedback"));
  if (const Result<std::string> known = to_utf8("", flags.batch.zip_encoding); !known) return stop(known.error());
  Result<Assignment> assignment = read_assignment(flags.assignment);
  if (!assignment) return stop(assignment.error());
  for (const Text& notice : assignment->resolved.notices) tell(notice);
  const Result<Roster> roster = read_class(flags);
  if (!roster) return stop(roster.error());
  const Result<Worksheet> worksheet = Worksheet::open(*roster);
  const Result<std::optional<double>> maximum = gradebook_maximum(flags, worksheet);
  if (!maximum) return stop(maximum.error());
  if (*maximum) assignment->rescale(**maximum);
  Grading grading{flags, *assignment, flags.roster.empty() ? nullptr : &*roster};
  grading.is_scaled = maximum->has_value();
  if (flags.format == "worksheet") grading.worksheet = &*worksheet;
  if (const std::string metadata = flags.metadata.empty() ? usual_metadata(flags.paths) : flags.metadata;
      !metadata.empty()) {
    const Result<Submitter> submitter = gradescope_submitter(metadata, grading.roster);
    if (!submitter) return stop(submitter.error());
    grading.submitter = *submitter;
  }
  const Result<FeedbackFolder> feedback = FeedbackFolder::open(flags.feedback);
  if (!feedback) return stop(feedback.error());
  if (!flags.feedback.empty()) grading.feedback = &*feedback;
  if (flags.pages.empty()) return grade_hand_ins(grading);
  Result<ReportFolder> pages = ReportFolder::open(flags.pages);
  if (!pages) return stop(pages.error());
  grading.pages = &*pages;
  return grade_hand_ins(grading);
}

}  // namespace

void add_grade(Command& root) {
  const auto flags = std::make_shared<GradeFlags>();
  Command command =
      root.subcommand("grade", "Grade students' replays, or their programs, against an assignment",
                      "ludostep grade assignment.toml hand-ins.zip --roster class.csv --format html > grades.html");
  command.option("ASSIGNMENT", flags->assignment, "The assignment's TOML file").value_name("").required();
  command.option("PATH", flags->paths, "Files, folders or archives").value_name("").required();
  const Parameter roster = command
                               .option("--roster", flags->roster,
                                       "Moodle's grading worksheet, or a CSV file with the columns name, email and key")
                               .value_name("FILE");
  command.option("--keys", flags->keys, "Another roster, whose keys and seeds are added to the first's")
      .value_name("FILE")
      .needs(roster);
  command
      .option("--metadata", flags->metadata,
              "Gradescope's submission_metadata.json (default: the one beside the folder submission)")
      .value_name("FILE");
  command.option("--format", flags->format, "The report to print (default: table)")
      .one_of({"table", "csv", "json", "gradescope", "moodle", "worksheet", "junit", "html"});
  command.option("--feedback", flags->feedback, "A folder for each student's own page of feedback").value_name("DIR");
  command.flag("--skip-missing", flags->skip_missing, "In Moodle, give no grade to those who handed in nothing");
  command
      .option("--pages", flags->pages,
              "With --format html or --feedback: a folder for the report and a web page of each match")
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
