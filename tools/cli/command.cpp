#include "tools/cli/command.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>

namespace ludo {
namespace {

/// Plain decimal only: CLI11's own conversion reads 010 as 8, and -1 as a huge unsigned number.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, Number least, Number most,
                        const std::string& help) {
  const auto store = [&target, name, least, most](const std::string& text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
      throw CLI::ValidationError(
          name, "\"" + text + "\" is not a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    target = number;
  };
  return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

std::vector<const CLI::Option*> visible_options(const CLI::App& app) {
  return app.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
}

/// A line for each command, from which the man pages and the completion are made: see packaging/write_help_files.py.
std::string describe(const CLI::App& app, const std::string& words) {
  std::string choices;
  std::string flags;
  std::string below;
  for (const CLI::App* command : app.get_subcommands({})) {
    choices += " " + command->get_name();
    below += describe(*command, (words.empty() ? "" : words + " ") + command->get_name());
  }
  for (const CLI::Option* option : visible_options(app)) {
    if (option->get_positional()) choices += " " + option->get_name();
    const std::string value = option->get_items_expected_max() == 0 ? "" : option->get_type_name();
    if (option->nonpositional()) flags += " " + option->get_name() + "=" + value;
  }
  return words + "\t" + app.get_description() + "\t" + choices + "\t" + flags + "\n" + below;
}

/// Our own layout, since CLI11's differs between its versions, and scripts and the man pages read it.
std::string help_text(const CLI::App* app, const std::string& words, CLI::AppFormatMode /*mode*/) {
  constexpr std::size_t kColumn = 30;
  const auto row = [](const std::string& term, const std::string& help) {
    const std::string start = "  " + term;
    return start +
           (start.size() < kColumn ? std::string(kColumn - start.size(), ' ') : "\n" + std::string(kColumn, ' ')) +
           help + "\n";
  };
  const CLI::Formatter parts;
  std::string usage = "Usage: " + words + " [OPTIONS]";
  std::string positionals;
  std::string options;
  std::string subcommands;
  for (const CLI::Option* option : visible_options(*app)) {
    const bool positional = option->get_positional();
    if (positional) usage += " " + parts.make_option_usage(option);
    (positional ? positionals : options) +=
        row(option->get_name(positional, !positional) + parts.make_option_opts(option), option->get_description());
  }
  for (const CLI::App* command : app->get_subcommands({}))
    subcommands += row(command->get_name(), command->get_description());
  const auto section = [](const std::string& heading, const std::string& rows) {
    return rows.empty() ? "" : "\n" + heading + rows;
  };
  return app->get_description() + "\n" + usage + (subcommands.empty() ? "\n" : " [SUBCOMMAND]\n") +
         section("Positionals:\n", positionals) + section("Options:\n", options) +
         section("Subcommands:\n", subcommands) + section("", app->get_footer()) + "\n";
}

}  // namespace

struct Command::Root {
  CLI::App app;
  Action chosen;
};

Parameter& Parameter::required() {
  option_->required();
  return *this;
}

Parameter& Parameter::value_name(const std::string& name) {
  option_->type_name(name);
  return *this;
}

Parameter& Parameter::one_of(const std::vector<std::string>& choices) {
  option_->check(CLI::IsMember(choices).description(""))->type_name(CLI::detail::join(choices, "|"));
  return *this;
}

Parameter& Parameter::excludes(const Parameter& other) {
  option_->excludes(other.option_);
  return *this;
}

Parameter& Parameter::needs(const Parameter& other) {
  option_->needs(other.option_);
  return *this;
}

Command::Command(const std::string& name, const std::string& summary, const std::string& version)
    : root_(std::make_shared<Root>()), app_(&root_->app) {
  app_->name(name)->description(summary)->set_version_flag("--version", version);
  const auto print_description = [app = app_] { throw CLI::CallForVersion(describe(*app, ""), 0); };
  app_->add_flag_callback("--describe", print_description)->group("");
  app_->formatter_fn(help_text);
  app_->allow_windows_style_options(false);  // A word that starts with a slash is a path.
}

Command Command::subcommand(const std::string& name, const std::string& summary, const std::string& example) {
  app_->require_subcommand(0, 1);
  return {root_, app_->add_subcommand(name, summary)->footer("Example:\n  " + example)};
}

void Command::action(Action action) {
  app_->callback([root = root_.get(), action = std::move(action)] {
    if (!root->chosen) root->chosen = action;  // The innermost command is called first.
  });
}

Parameter Command::flag(const std::string& name, bool& value, const std::string& help) {
  return Parameter(app_->add_flag(name, value, help));
}

Parameter Command::option(const std::string& name, std::string& value, const std::string& help) {
  return Parameter(app_->add_option(name, value, help));
}

Parameter Command::option(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  return Parameter(app_->add_option(name, values, help)->allow_extra_args(!name.starts_with('-')));
}

Parameter Command::option(const std::string& name, int& value, int least, int most, const std::string& help) {
  return Parameter(add_number(*app_, name, value, least, most, help));
}

Parameter Command::option(const std::string& name, std::optional<int>& value, int least, int most,
                          const std::string& help) {
  return Parameter(add_number(*app_, name, value, least, most, help));
}

Parameter Command::option(const std::string& name, std::optional<std::uint64_t>& value, const std::string& help) {
  return Parameter(add_number(*app_, name, value, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(), help));
}

Exit Command::run(int argc, char** argv) {
  try {
    app_->parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app_->exit(error) == 0 ? Exit::done : Exit::bad_usage;
  }
  if (root_->chosen) return root_->chosen();
  std::cerr << app_->help();
  return Exit::bad_usage;
}

}  // namespace ludo
