#include "replays/format/recording.h"

#include <fmt/chrono.h>

#include <ctime>

#include "replays/format/frames.h"

namespace ludo {

Recording::Recording(const Header& header) : bytes_(replay_preamble(header.format)) {
  append_frame(bytes_, encode_header(header));
  ends_.push_back(bytes_.size());
}

ByteView Recording::append_encoded(ByteView payload) {
  const std::size_t start = bytes_.size();
  append_frame(bytes_, payload);
  ends_.push_back(bytes_.size());
  return bytes().substr(start);
}

ByteView Recording::payload(std::uint32_t index) const {
  return read_frame(bytes().substr(ends_.at(index))).payload;
}

Seal Recording::seal(const Identity& identity, MachineId machine) const {
  return {machine, entries(), identity.sign(sealed_text_.of_prefix(bytes_))};
}

bool Recording::holds(const Seal& seal, const PublicKey& key) const {
  return seal.entries <= entries() &&
         signature_holds(seal.signature, sealed_text_.of_prefix(prefix(seal.entries)), key);
}

Header new_header(MatchSetup setup, bool seed_chosen) {
  return {.setup = std::move(setup),
          .seed_chosen = seed_chosen,
          .date = std::time(nullptr),
          .nonce = static_cast<std::uint32_t>(random_number())};
}

std::string replay_file_name(const Header& header) {
  return fmt::format("{:%Y-%m-%d-%H%M}-{}-{}.replay", fmt::gmtime(header.date), header.setup.game,
                     to_string(match_id(header)).substr(0, 6));
}

std::string date_text(const Header& header) {
  return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(header.date));
}

}  // namespace ludo
