#include "replays/format/solo_recorder.h"

namespace ludo {

Result<SoloRecorder> SoloRecorder::create(const std::filesystem::path& path, const Header& header,
                                          const Identity& identity) {
  LUDO_TRY(check_header(header));
  Result<OutputFile> file = OutputFile::create(path);
  LUDO_TRY(file);
  return SoloRecorder(std::move(*file), header, identity);
}

SoloRecorder::SoloRecorder(OutputFile file, const Header& header, const Identity& identity)
    : file_(std::move(file)), identity_(identity), recording_(header), written_(file_.append(recording_.bytes())) {}

void SoloRecorder::add(const Entry& entry) {
  const ByteView frame = recording_.append(entry);
  if (written_) written_ = file_.append(frame);
}

Result<void> SoloRecorder::finish(MatchState& state) {
  std::vector<Entry> closing;
  if (state.entries() > 0) closing.emplace_back(recording_.seal(identity_, 0));
  if (state.match().is_over()) closing.emplace_back(End());
  for (const Entry& entry : closing) {
    LUDO_TRY(state.apply(entry));
    add(entry);
  }
  LUDO_TRY(written_);
  return file_.close();
}

}  // namespace ludo
