#include "qtclient/model/plan_file.h"

#include "platform/files.h"
#include "replays/format/frames.h"

// The file is frames, as in a replay: the match's id, then one for each seat.

namespace ludo {

std::filesystem::path plans_path(const std::filesystem::path& replay) {
  std::filesystem::path path = replay;
  return replay.extension() == ".replay" ? path.replace_extension(".plans") : path += ".plans";
}

std::vector<Bytes> read_plans(const std::filesystem::path& replay, const Header& header) {
  const Result<Bytes> file = read_file(plans_path(replay), kFrameBytesMax);
  if (!file) return {};
  std::vector<Bytes> payloads;
  ByteView rest = *file;
  for (Frame frame = read_frame(rest); frame.status == Frame::Status::whole; frame = read_frame(rest)) {
    payloads.emplace_back(frame.payload);
    rest.remove_prefix(frame.size);
  }
  if (payloads.empty() || payloads.front() != to_string(match_id(header))) return {};
  return {payloads.begin() + 1, payloads.end()};
}

Result<void> write_plans(const std::filesystem::path& replay, const Header& header, const std::vector<Bytes>& plans) {
  if (std::ranges::all_of(plans, &Bytes::empty)) {
    std::error_code ignored;
    std::filesystem::remove(plans_path(replay), ignored);
    return {};
  }
  Bytes file;
  append_frame(file, to_string(match_id(header)));
  for (const Bytes& plan : plans) append_frame(file, plan);
  return replace_file(plans_path(replay), file, OutputFile::Access::owner_only);
}

}  // namespace ludo
