#include "platform/sound.h"

#include <pulse/simple.h>

namespace ludo {

void play_samples(std::span<const std::int16_t> samples, unsigned samples_per_second) {
  const pa_sample_spec format{PA_SAMPLE_S16NE, samples_per_second, 1};
  pa_simple* const stream =
      pa_simple_new(nullptr, "Ludostep", PA_STREAM_PLAYBACK, nullptr, "Ludostep", &format, nullptr, nullptr, nullptr);
  if (stream == nullptr) return;
  pa_simple_write(stream, samples.data(), samples.size_bytes(), nullptr);
  pa_simple_drain(stream, nullptr);
  pa_simple_free(stream);
}

}  // namespace ludo
