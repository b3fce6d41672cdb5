#include "tools/cli/limit_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/strings.h"
#include "platform/paths.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr int kUnstated = -1;

}  // namespace

void declare_limit_flags(Command& command, BotLimits& limits) {
  for (const LimitSpec& spec : kLimitSpecs) {
    std::string name = fmt::format("--{}", spec.key);
    std::ranges::replace(name, '_', '-');
    command.option(name, limits.*spec.value, spec.least, spec.most,
                   fmt::format("{} (default: {})", spec.help, BotLimits().*spec.value));
  }
  command.flag("--sandbox", limits.sandbox,
               "Run programs under bubblewrap: no network, and only a copy of their own files");
  declare_java_flags(command, limits);
}

void declare_java_flags(Command& command, BotLimits& limits) {
  command.option("--java-option", limits.java_options,
                 "An option for a Java program's JVM, as in --java-option=-ea; may be repeated");
  command.option("--class-path", limits.java_class_path, "More jars or folders for a jar's JVM").value_name("A:B");
}

BotLimits unstated_limits() {
  BotLimits limits;
  for (const LimitSpec& spec : kLimitSpecs) limits.*spec.value = kUnstated;
  return limits;
}

BotLimits with_limit_flags(BotLimits limits, const BotLimits& flags) {
  for (const LimitSpec& spec : kLimitSpecs) {
    if (flags.*spec.value != kUnstated) limits.*spec.value = flags.*spec.value;
  }
  limits.java_options.insert(limits.java_options.end(), flags.java_options.begin(), flags.java_options.end());
  // Made absolute, since a hand-in starts in its own folder.
  for (const std::string_view entry : split(flags.java_class_path, kPathListSeparator)) {
    limits.java_class_path += kPathListSeparator + full_path(entry).string();
  }
  return limits;
}

}  // namespace ludo
