#include "tools/cli/reader_flag.h"

#include "profiles/own_keys.h"
#include "tools/cli/printing.h"

namespace ludo {

void ReaderFlag::add_to(Command& command) {
  command.option("--profile", profile_, "In an unfinished face-down match, show what this profile's seat may see")
      .value_name("DIR");
}

Result<std::vector<Identity>> ReaderFlag::keys() const {
  if (profile_.empty()) return std::vector<Identity>();
  LUDO_TRY(read_card(profile_));
  const Result<Profile> profile = open_profile(profile_);
  LUDO_TRY(profile);
  return own_keys(*profile);
}

void warn_unless_valid(const std::string& file, const Verification& found) {
  if (found.verdict != Verdict::valid)
    tell(i18n("%1: %2: %3", shown(file), verdict_name(found.verdict), found.reason_text()));
}

Timeline open_and_warn(const std::string& file, std::span<const Identity> keys) {
  Timeline timeline = Timeline::open(file, keys);
  warn_unless_valid(file, timeline.verification());
  if (timeline.visibility().keeps_secrets()) {
    const Viewpoint viewpoint = timeline.visibility().widest();
    tell(viewpoint.is_seat() ? i18n("the match is face down and not finished, so this is what %1 may see",
                                    timeline.header().seats[viewpoint.seat].name)
                             : i18n("the match is face down and not finished, so this is what a spectator may see"));
  }
  return timeline;
}

}  // namespace ludo
