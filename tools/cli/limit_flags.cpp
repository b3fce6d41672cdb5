#include "tools/cli/limit_flags.h"

#include <fmt/format.h>

#include <algorithm>

namespace ludo {

void declare_limit_flags(Command& command, BotLimits& limits) {
  for (const LimitSpec& spec : kLimitSpecs) {
    std::string name = fmt::format("--{}", spec.key);
    std::ranges::replace(name, '_', '-');
    command.option(name, limits.*spec.value, spec.least, spec.most,
                   fmt::format("{} (default: {})", spec.help, limits.*spec.value));
  }
  command.flag("--sandbox", limits.sandbox, "Run programs under bubblewrap: no network, no files but their own");
  command.option("--java-option", limits.java_options,
                 "An option for a Java program's JVM, as in --java-option=-ea; may be repeated");
  command.option("--class-path", limits.java_class_path, "More jars or folders for a jar's JVM").value_name("A:B");
}

}  // namespace ludo
