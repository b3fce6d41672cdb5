#include "ui/app/sounds.h"

#include <QAction>
#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>
#include <thread>

#include "platform/sound.h"
#include "ui/app/preferences.h"

namespace ludo {
namespace {

bool sounds_on = false;

/// A struck bar.
struct StruckNote {
  double hertz;
  double start = 0;  // In seconds.
  double loudness = 1;
  double damping = 9;  // It is a third as loud after 1 / damping seconds.
  double sag = 0;      // The share of its pitch that it loses as it dies, as a drum does.

  double end() const { return start + 4.4 / damping; }

  double at(double time) const {
    time -= start;
    if (time < 0) return 0;
    const double fade = std::exp(-damping * time);
    const double angle = 2 * std::numbers::pi * hertz * ((1 - sag) * time + sag * (1 - fade) / damping);
    const double attack = std::min(1.0, time / 0.004);
    return loudness * attack * fade * (std::sin(angle) + 0.2 * std::sin(4 * angle) * fade * fade);
  }
};

std::vector<StruckNote> notes_of(Sound sound) {
  switch (sound) {
    case Sound::move:
      return {{392, 0, 0.55, 60, 0.2}};
    case Sound::turn:
      return {{659.26}, {880, 0.11}};
    case Sound::checkpoint:
      return {{1046.5, 0, 0.5, 16}, {1568, 0.06, 0.5, 12}};
    case Sound::hit:
      return {{260, 0, 1.1, 22, 0.55}, {367, 0, 0.5, 34, 0.5}};
    case Sound::elimination:
      return {{330, 0, 1, 14, 0.3}, {233, 0.12, 1.1, 10, 0.45}};
    case Sound::loss:
      return {{392, 0, 0.8}, {311.13, 0.18, 0.8}, {261.63, 0.36, 0.9, 7.5}};
    case Sound::win:
      return {{523.25, 0, 0.7}, {659.26, 0.1, 0.7}, {783.99, 0.2, 0.7}, {1046.5, 0.32, 0.8, 7}};
    default:
      return {{523.25, 0, 0.7}, {523.25, 0.18, 0.7}};
  }
}

Sound sound_of_mark(MoveLine::Mark mark) {
  if (mark == MoveLine::Mark::hit || mark == MoveLine::Mark::capture) return Sound::hit;
  if (mark == MoveLine::Mark::checkpoint) return Sound::checkpoint;
  return mark == MoveLine::Mark::elimination ? Sound::elimination : Sound::move;
}

}  // namespace

std::vector<std::int16_t> sound_samples(Sound sound) {
  const std::vector<StruckNote> notes = notes_of(sound);
  const double seconds = std::ranges::max(notes, {}, &StruckNote::end).end();
  std::vector<std::int16_t> samples(std::lround(seconds * kSoundRate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double time = static_cast<double>(i) / kSoundRate;
    double level = 0;
    for (const StruckNote& note : notes) level += note.at(time);
    samples[i] = static_cast<std::int16_t>(7000 * std::min(1.0, 6 * (seconds - time) / seconds) * level);
  }
  return samples;
}

Sound sound_of_step(std::span<const MoveLine> lines) {
  Sound sound = Sound::move;
  for (const MoveLine& line : lines) sound = std::max(sound, sound_of_mark(line.mark));
  return sound;
}

Sound sound_of_result(std::span<const Standing> standings, SeatSet people) {
  if (!(seats_with(standings, Outcome::win) & people).empty()) return Sound::win;
  return !people.empty() && seats_with(standings, Outcome::loss).contains_all(people) ? Sound::loss : Sound::draw;
}

struct Speaker::Shared {
  std::function<void(Sound)> output;
  std::mutex mutex;
  bool sounding = false;
  std::optional<Sound> waiting;

  std::optional<Sound> take_next() {
    const std::scoped_lock lock(mutex);
    sounding = waiting.has_value();
    return std::exchange(waiting, std::nullopt);
  }
};

Speaker::Speaker(std::function<void(Sound)> output) : shared_(std::make_shared<Shared>(std::move(output))) {}

void Speaker::play(Sound sound) {
  const std::scoped_lock lock(shared_->mutex);
  if (std::exchange(shared_->sounding, true)) {
    if (sound > shared_->waiting.value_or(Sound::move)) shared_->waiting = sound;
    return;
  }
  // Not on Qt's pool, which the program waits for as it ends: a stalled sound server must not hold that up.
  std::thread([shared = shared_, sound] {
    for (std::optional<Sound> next = sound; next; next = shared->take_next()) shared->output(*next);
  }).detach();
}

void play_sound(Sound sound) {
  static Speaker speaker([](Sound next) { play_samples(sound_samples(next), kSoundRate); });
  if (sounds_on) speaker.play(sound);
}

bool sounds_are_on() {
  return sounds_on;
}

void add_sound_switch(QMenu& menu, Preferences& preferences) {
  const QAction* const tick =
      preferences.add_tick(menu, QCoreApplication::translate("Sounds", "&Sounds"), "sound", true);
  sounds_on = tick->isChecked();
  QObject::connect(tick, &QAction::toggled, [](bool on) { sounds_on = on; });
}

}  // namespace ludo
