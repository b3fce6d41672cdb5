#include "replays/format/branching.h"

#include "core/base/strings.h"

namespace ludo {

void set_parent(Header& header, const MatchState& parent, const std::filesystem::path& file, std::uint32_t steps) {
  header.parent = {match_id(parent.header()), plain_line(file.filename().string(), kPlayerBytesMax), steps};
  header.deal = parent.header().is_face_down() ? parent.dealt_cards() : parent.header().deal;
}

Step inherited_step(Step step) {
  for (SeatOrder& order : step.orders) order.origin = Origin::inherited;
  step.proof.orders.clear();
  for (Opening& opening : step.proof.openings) opening.orders.clear();
  return step;
}

}  // namespace ludo
