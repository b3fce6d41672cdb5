#pragma once

#include <functional>

#include "core/rules/any_match.h"

class QMenu;

namespace ludo {

class Preferences;

/// From the least to the most important.
enum class Sound : std::uint8_t { move, turn, checkpoint, hit, elimination, draw, loss, win, count };

inline constexpr int kSoundRate = 44'100;

/// In mono.
std::vector<std::int16_t> sound_samples(Sound sound);

/// The one sound of a step that has these lines.
Sound sound_of_step(std::span<const MoveLine> lines);
/// The sound of a game's end, for the people at one screen: the best outcome among them. With no people, a draw's.
Sound sound_of_result(std::span<const Standing> standings, SeatSet people);

/// Plays one sound at a time, on a thread of its own. Of those that come meanwhile, only the most important waits for
/// its turn, and a move never does.
class Speaker {
 public:
  /// `output` returns when the sound is over.
  explicit Speaker(std::function<void(Sound)> output);

  /// Returns at once.
  void play(Sound sound);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

/// Gives the sound to the program's Speaker, unless sounds are off.
void play_sound(Sound sound);
bool sounds_are_on();
/// Adds the remembered tick that turns all sounds on and off. A program without one is silent.
void add_sound_switch(QMenu& menu, Preferences& preferences);

}  // namespace ludo
