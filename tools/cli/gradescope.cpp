#include <fmt/format.h>

#include "classroom/gradescope/autograder.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct GradescopeFlags {
  std::string assignment;
  std::string out = "autograder.zip";
  std::string roster;
  std::optional<int> out_of;
  AutograderRequest request;
};

Exit write_gradescope_zip(const GradescopeFlags& flags) {
  AutograderRequest request = flags.request;
  request.assignment = flags.assignment;
  request.zip = flags.out;
  request.roster = flags.roster;
  if (flags.out_of) request.out_of = std::to_string(*flags.out_of);
  const Result<std::vector<Text>> advice = write_autograder(request);
  if (!advice) return stop(advice.error());
  fmt::print("Wrote {}. It holds the assignment and its seeds, so keep it from students.\n", shown(request.zip));
  for (const Text& line : *advice) fmt::print("{}\n", line.str());
  return Exit::done;
}

}  // namespace

void add_gradescope(Command& root) {
  const auto flags = std::make_shared<GradescopeFlags>();
  AutograderRequest& request = flags->request;
  Command command = root.subcommand("gradescope", "Write the autograder zip that grades an assignment on Gradescope",
                                    "ludostep gradescope assignment.toml --out autograder.zip");
  command.option("ASSIGNMENT", flags->assignment, "The assignment's TOML file").value_name("").required();
  command.option("--out", flags->out, "The zip to write (default: autograder.zip)").value_name("FILE");
  command.option("--minutes", request.minutes, 1, 40, "The timeout that you set in Gradescope (default: enough)");
  command.option("--out-of", flags->out_of, 1, 1'000'000, "The points that you set in Gradescope");
  command.option("--visibility", request.visibility, "When Gradescope shows the result (default: visible)")
      .one_of({"visible", "hidden", "after_due_date", "after_published"});
  command.option("--python-module", request.python_modules, "Carry this module too, such as numpy; may be repeated")
      .value_name("NAME");
  const Parameter roster =
      command.option("--roster", flags->roster, "The class, for students' own seeds and keys").value_name("FILE");
  command.flag("--replays", request.replays, "Students hand in replays, not programs").needs(roster);
  command.action([flags] { return write_gradescope_zip(*flags); });
}

}  // namespace ludo
