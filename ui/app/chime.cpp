#include "ui/app/chime.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>
#include <thread>

#include "platform/sound.h"

namespace ludo {
namespace {

constexpr double kChimeSeconds = 0.6;

/// A struck bar, `time` seconds after the blow: its overtone dies first.
double struck_note(double hertz, double time) {
  if (time < 0) return 0;
  const double angle = 2 * std::numbers::pi * hertz * time;
  const double attack = std::min(1.0, time / 0.004);
  return attack * (std::sin(angle) * std::exp(-9 * time) + 0.2 * std::sin(4 * angle) * std::exp(-30 * time));
}

}  // namespace

std::vector<std::int16_t> chime_samples() {
  std::vector<std::int16_t> samples(std::lround(kChimeSeconds * kChimeRate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double time = static_cast<double>(i) / kChimeRate;
    const double release = std::min(1.0, (kChimeSeconds - time) / 0.1);
    samples[i] =
        static_cast<std::int16_t>(7000 * release * (struck_note(659.26, time) + struck_note(880, time - 0.11)));
  }
  return samples;
}

void play_chime() {
  static std::atomic_flag sounding;
  if (sounding.test_and_set()) return;
  // Not on Qt's pool, which the program waits for as it ends: a stalled sound server must not hold that up.
  std::thread([] {
    play_samples(chime_samples(), kChimeRate);
    sounding.clear();
  }).detach();
}

}  // namespace ludo
