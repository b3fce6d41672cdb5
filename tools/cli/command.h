#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ludo {

enum class Exit : std::uint8_t { done = 0, failed = 1, bad_usage = 2 };

/// A flag or an argument that was just declared.
class Parameter {
 public:
  explicit Parameter(CLI::Option* option) : option_(option) {}

  Parameter& required();
  Parameter& value_name(const std::string& name);
  Parameter& one_of(const std::vector<std::string>& choices);
  Parameter& excludes(const Parameter& other);
  Parameter& needs(const Parameter& other);

 private:
  CLI::Option* option_;
};

/// A command line's command. Names are CLI11's: "--seed", "-j,--jobs", or "FILE" for an argument. The variables must
/// outlive run().
class Command {
 public:
  using Action = std::function<Exit()>;

  Command(const std::string& name, const std::string& summary, const std::string& version);

  Command subcommand(const std::string& name, const std::string& summary, const std::string& example);
  /// What this command does, once the whole line has been parsed.
  void action(Action action);

  Parameter flag(const std::string& name, bool& value, const std::string& help);
  Parameter json_flag(bool& value) { return flag("--json", value, "Print one JSON object a line"); }
  Parameter option(const std::string& name, std::string& value, const std::string& help);
  /// A flag takes one value each time that it is given; an argument takes all that are left.
  Parameter option(const std::string& name, std::vector<std::string>& values, const std::string& help);
  Parameter option(const std::string& name, int& value, int least, int most, const std::string& help);
  Parameter option(const std::string& name, std::optional<int>& value, int least, int most, const std::string& help);
  Parameter option(const std::string& name, std::optional<std::uint64_t>& value, const std::string& help);

  Exit run(int argc, char** argv);

 private:
  struct Root;
  Command(std::shared_ptr<Root> root, CLI::App* app) : root_(std::move(root)), app_(app) {}

  std::shared_ptr<Root> root_;
  CLI::App* app_;
};

}  // namespace ludo
