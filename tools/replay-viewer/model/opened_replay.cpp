#include "tools/replay-viewer/model/opened_replay.h"

#include "platform/files.h"
#include "platform/passphrase.h"
#include "profiles/own_keys.h"
#include "replays/format/frames.h"
#include "ui/widgets/widgets.h"

namespace ludo {

QString OpenedReplay::file_name() const {
  return to_qt(path.filename());
}

bool OpenedReplay::has_live_secrets() const {
  return timeline.game().traits.secrets && !timeline.last_position().is_over();
}

const DesyncNote* OpenedReplay::desync_at(std::uint32_t step) const {
  const auto found = std::ranges::find(desyncs, step, &DesyncNote::step);
  return found == desyncs.end() ? nullptr : &*found;
}

Result<SharedReplay> open_replay(const std::filesystem::path& path, std::vector<Identity> keys) {
  std::error_code ignored;
  const std::uintmax_t size = std::filesystem::file_size(path, ignored);
  OpenedReplay replay{std::filesystem::absolute(path, ignored), size, Timeline::open(path, keys)};
  replay.keys = std::move(keys);
  const Timeline& timeline = replay.timeline;
  if (!timeline.playable()) {
    return Error("%1 cannot be shown (%2): %3", plain_line(path.filename().string(), kReasonBytesMax),
                 verdict_title(timeline.verification().verdict), timeline.verification().reason);
  }
  for (const Seat seat : SeatSet::first(timeline.header().setup.seats)) {
    replay.bot_logs.push_back(read_bot_log(path, seat));
  }
  for (std::uint32_t step = 0; step <= timeline.steps(); ++step) {
    for (const Entry& entry : timeline.entries_after(step)) {
      if (const auto* const note = std::get_if<DesyncNote>(&entry)) replay.desyncs.push_back(*note);
    }
  }
  return std::make_shared<const OpenedReplay>(std::move(replay));
}

Result<SharedReplay> preview_replay(const std::filesystem::path& path, std::vector<Identity> keys) {
  constexpr std::size_t kPreviewBytes = std::size_t{64} << 10;
  std::error_code ignored;
  const std::uintmax_t size = std::filesystem::file_size(path, ignored);
  if (size < 8 * kPreviewBytes || size > kReplayBytesMax) return open_replay(path, std::move(keys));
  if (const Result<Bytes> start = read_file_start(path, kPreviewBytes)) {
    OpenedReplay replay{std::filesystem::absolute(path, ignored), kPreviewBytes,
                        Timeline(*start, Timeline::kKeyframeBytesMax, keys)};
    if (replay.timeline.playable() && replay.timeline.verification().verdict == Verdict::unfinished) {
      replay.bot_logs.resize(replay.timeline.header().setup.seats);
      replay.keys = std::move(keys);
      replay.is_preview = true;
      return std::make_shared<const OpenedReplay>(std::move(replay));
    }
  }
  return open_replay(path, std::move(keys));
}

std::optional<PublicKey> key_in_profile(const std::filesystem::path& folder) {
  const Result<ProfileCard> card = read_card(folder);  // Watching makes no key, and needs no passphrase.
  return card ? std::optional(card->key) : std::nullopt;
}

std::vector<Identity> secret_keys_in_profile(const std::filesystem::path& folder) {
  const Result<ProfileCard> card = read_card(folder);
  const std::optional<std::string> passphrase = passphrase_from_environment();
  if (!card || (card->locked && !passphrase)) return {};
  const Result<Profile> profile = unlock_profile(folder, passphrase.value_or(""));
  return profile ? own_keys(*profile) : std::vector<Identity>();
}

Result<Viewpoint> parse_viewpoint(const Header& header, const std::string& words) {
  if (same_word(words, "all")) return Viewpoint::everything();
  if (same_word(words, "spectator")) return Viewpoint::spectator();
  const std::vector<std::string> names = header.seat_names();
  const std::int64_t seat = parse_integer(words).value_or(std::ranges::find(names, words) - names.begin());
  if (seat >= 0 && seat < std::ssize(names)) return Viewpoint::of(static_cast<Seat>(seat));
  return Error("there is no view \"%1\": give a seat from 0 to %2, a player's name, spectator or all",
               plain_line(words, kNameBytesMax), names.size() - 1);
}

QString viewpoint_name(Viewpoint viewpoint) {
  return viewpoint.is_seat() ? QString::number(viewpoint.seat) : viewpoint.sees_all() ? "all" : "spectator";
}

Text verdict_title(Verdict verdict) {
  switch (verdict) {
    case Verdict::valid:
      return i18n("Valid");
    case Verdict::unfinished:
      return i18n("Unfinished");
    case Verdict::damaged:
      return i18n("Damaged");
    case Verdict::diverged:
      return i18n("Diverged");
    case Verdict::forged:
      return i18n("Forged");
    case Verdict::too_new:
      return i18n("Too new");
    default:
      return i18n("Not a replay");
  }
}

}  // namespace ludo
