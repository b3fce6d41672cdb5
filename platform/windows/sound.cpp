#include "platform/sound.h"

#include "platform/windows/win32.h"
// It needs the header above.
#include <mmsystem.h>

#include <vector>

namespace ludo {

void play_samples(std::span<const std::int16_t> samples, unsigned samples_per_second) {
  const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, samples_per_second, samples_per_second * 2, 2, 16};
  HWAVEOUT device = nullptr;
  if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) return;
  std::vector<std::int16_t> own(samples.begin(), samples.end());
  WAVEHDR block{reinterpret_cast<char*>(own.data()), static_cast<DWORD>(samples.size_bytes())};
  waveOutPrepareHeader(device, &block, sizeof block);
  waveOutWrite(device, &block, sizeof block);
  while (waveOutUnprepareHeader(device, &block, sizeof block) == WAVERR_STILLPLAYING) Sleep(20);
  waveOutClose(device);
}

}  // namespace ludo
