#include <fmt/format.h>

#include <QApplication>
#include <QCommandLineParser>

#include "classroom/grading/assignment.h"
#include "core/rules/registry.h"
#include "platform/system.h"
#include "qtclient/app/sign_in.h"
#include "replays/format/verify.h"
#include "ui/app/application.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr int kUsageExit = 2;

struct Launch {
  ProfileCard profile;
  std::optional<std::uint32_t> bind;
  std::function<void(MainWindow&)> on_start;
  bool ask_who = false;
};

void declare_flags(QCommandLineParser& parser) {
  parser.setApplicationDescription(
      "Plays Ludostep's games against bots, around one screen or over the LAN.\n"
      "Example: ludostep-client --join 192.168.1.20");
  parser.addOptions({{{"h", "help"}, "Show this help."},
                     {"profile", "The folder with your key, settings and replays.", "DIR"},
                     {"bind", "Confine all traffic, discovery included, to this address.", "ADDRESS"},
                     {"host", "Open the form for hosting this game.", "GAME"},
                     {"join", "Join the table at this address.", "ADDRESS[:PORT]"},
                     {"resume", "Carry on a saved game.", "FILE"},
                     {"assignment", "Open a teacher's assignment file.", "FILE"},
                     {"at", "With --resume: play on from this step, in a new match.", "STEP"},
                     {"seat", "With --at: take this seat, from 0, and start at once against bots.", "N"}});
}

Result<Launch> read_flags(const QCommandLineParser& parser) {
  const auto value = [&](const char* flag) { return parser.value(flag).toStdString(); };
  if (!parser.positionalArguments().isEmpty()) {
    return Error("\"%1\" is not a flag: see --help", parser.positionalArguments().front().toStdString());
  }
  if (parser.isSet("host") + parser.isSet("join") + parser.isSet("resume") + parser.isSet("assignment") > 1) {
    return Error("give only one of --host, --join, --resume and --assignment");
  }
  if (parser.isSet("at") && !parser.isSet("resume")) return Error("--at needs --resume FILE");
  if (parser.isSet("seat") && !parser.isSet("at")) return Error("--seat needs --resume FILE --at STEP");
  // In the environment, it reaches a client that is opened from this one's viewer too.
  if (parser.isSet("bind")) qputenv("LUDOSTEP_BIND", parser.value("bind").toUtf8());
  const Result<std::optional<std::uint32_t>> bind = resolve_bind(qgetenv("LUDOSTEP_BIND").toStdString());
  LUDO_TRY(bind);
  const Result<ProfileCard> profile = open_card(value("profile"));
  LUDO_TRY(profile);

  Launch launch{*profile, *bind};
  if (parser.isSet("host")) {
    const Result<const Game*> game = find_game(value("host"));
    LUDO_TRY(game);
    launch.on_start = [chosen = *game](MainWindow& window) { window.show_host_form(*chosen); };
  } else if (parser.isSet("join")) {
    launch.on_start = [address = parser.value("join")](MainWindow& window) { window.match().join(address); };
  } else if (parser.isSet("assignment")) {
    LUDO_TRY(read_assignment(value("assignment")));
    launch.on_start = [file = value("assignment")](MainWindow& window) { window.open_assignment(file); };
  } else if (parser.isSet("resume")) {
    if (const Result<Header> header = read_header(value("resume")); !header) {
      return Error("%1 cannot be resumed: %2", value("resume"), header.error().text());
    }
    bool is_step = true;
    const std::optional<std::uint32_t> step =
        parser.isSet("at") ? std::optional(parser.value("at").toUInt(&is_step)) : std::nullopt;
    if (!is_step) return Error("--at takes the number of a step, not \"%1\"", value("at"));
    const std::int64_t number = parse_integer(value("seat")).value_or(-1);
    if (parser.isSet("seat") && (number < 0 || number >= kSeatsMax))
      return Error("--seat takes the number of a seat, not \"%1\"", value("seat"));
    const std::optional<Seat> seat = parser.isSet("seat") ? std::optional(static_cast<Seat>(number)) : std::nullopt;
    launch.on_start = [file = value("resume"), step, seat](MainWindow& window) {
      step ? window.match().branch(file, *step, seat) : window.match().resume(file);
    };
  }
  launch.ask_who = !parser.isSet("profile") && !launch.on_start && list_profiles().cards.size() > 1;
  return launch;
}

/// Help and wrong usage need no display, so the flags are read before there is a QApplication.
std::variant<Launch, int> read_command_line(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  QCommandLineParser parser;
  declare_flags(parser);
  const bool parsed = parser.parse(QCoreApplication::arguments());
  if (parsed && parser.isSet("help")) {
    fmt::print("{}", parser.helpText().toStdString());
    return 0;
  }
  Result<Launch> launch = parsed ? read_flags(parser) : Error(parser.errorText().toStdString());
  if (launch) return std::move(*launch);
  report_failure(fmt::format("{}: {}", kClientProgram, launch.error().str()));
  return kUsageExit;
}

}  // namespace
}  // namespace ludo

int main(int argc, char** argv) {
  ludo::prepare_process();
  const std::variant<ludo::Launch, int> command = ludo::read_command_line(argc, argv);
  if (const int* const exit_code = std::get_if<int>(&command)) return *exit_code;
  const auto& launch = std::get<ludo::Launch>(command);

  const QApplication application(argc, argv);
  ludo::SignIn sign_in(launch.bind, launch.on_start);
  sign_in.open(launch.profile, launch.ask_who);
  return QApplication::exec();
}
