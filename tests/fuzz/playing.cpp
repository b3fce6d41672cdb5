#include "tests/fuzz/playing.h"

#include <algorithm>
#include <filesystem>

#include "core/rules/registry.h"
#include "formats/maps/maps.h"
#include "platform/files.h"
#include "replays/face_down/proofs.h"
#include "tests/fuzz/signing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {

std::vector<std::string> samples_of(const Game& game, std::string_view kind) {
  std::vector<std::string> texts;
  std::error_code absent;
  for (const auto& file : std::filesystem::directory_iterator(source_folder() / "tests/fuzz" / game.name, absent)) {
    if (file.path().filename().string().starts_with(kind)) texts.push_back(must(read_file(file, kMapFileBytesMax)));
  }
  std::ranges::sort(texts);
  return texts;
}

std::vector<std::string> map_texts_of(const Game& game) {
  std::vector<std::string> texts = samples_of(game, "map");
  for (const EmbeddedFile& file : shipped_map_files(game.name)) texts.emplace_back(file.content);
  return texts;
}

const std::vector<SetupRequest>& varied_requests() {
  static const std::vector<SetupRequest> requests = [] {
    std::vector<SetupRequest> made;
    for (const Game* game : all_games()) {
      SetupRequest request{.game = game->name, .seats = std::max(game->seats_min, 2), .seed = 1};
      made.push_back(request);
      for (const OptionSpec& spec : game->options) {
        if (spec.kind == OptionSpec::Kind::flag) request.options.push_back({spec.key, "true"});
        if (spec.kind == OptionSpec::Kind::choice) request.options.push_back({spec.key, spec.choices.back()});
      }
      request.seats = std::min(game->seats_max, 3);
      if (!shipped_maps(*game).empty()) request.map = shipped_maps(*game).back().name;
      if (!resolve_setup(request)) request.map.clear();
      made.push_back(request);
    }
    return made;
  }();
  return requests;
}

const std::vector<std::unique_ptr<AnyMatch>>& positions() {
  static const std::vector<std::unique_ptr<AnyMatch>> matches = [] {
    std::vector<std::unique_ptr<AnyMatch>> made;
    for (const SetupRequest& request : varied_requests()) {
      const std::unique_ptr<AnyMatch> match = start_match(request);
      match->keep_events(true);
      while (!match->is_over() && match->step() <= 27) {
        if (match->step() % 9 == 0) made.push_back(match->clone());
        must(match->apply(bot_orders(*match, {"random"})));
      }
    }
    return made;
  }();
  return matches;
}

void look_at(const AnyMatch& match) {
  const std::array viewpoints{Viewpoint::of(0), Viewpoint::spectator(), Viewpoint::everything()};
  const Viewpoint viewpoint = viewpoints[match.hash().value % viewpoints.size()];
  require(match.scene(viewpoint).content.has_value());
  for (const MoveLine& note : match.move_lines(viewpoint)) {
    require_plain(note.text);
    require(note.seat.value_or(0) < match.seats());
  }
  require(std::ssize(match.standings()) == match.seats() && std::ssize(match.progress()) == match.seats());
}

void try_order(AnyMatch& match, const Bytes& order) {
  if (match.is_over()) return;
  std::vector<SeatOrder> orders;
  for (const Seat seat : match.to_play()) {
    orders.push_back({.seat = seat, .order = orders.empty() ? order : match.timeout_order(seat)});
  }
  const Hash before = match.hash();
  const bool allowed = accepted(match.check(orders[0].seat, order));
  require(accepted(match.apply(orders)) == allowed);
  require((match.hash() != before) == allowed);
  if (!allowed) return;
  const std::string words = must(match.order_words(order));
  require(must(match.parse_order(words)) == order, words);
  look_at(match);
}

std::optional<Entry> play_mended(MatchState& state, ByteView bytes) {
  Entry entry;
  if (!accepted(decode_entry(bytes, entry))) return std::nullopt;
  require(encode_entry(entry) == bytes);
  sign_entry_again(state, entry);
  if (!accepted(state.check(entry)) || !accepted(check_proof(state, entry))) return std::nullopt;
  if (Step* const step = std::get_if<Step>(&entry)) {
    // A step that rolls dice without a lock is refused only once it has been played, so the network too uses a copy.
    if (state.header().is_face_down() && !accepted(MatchState(state).play(step->orders, step->proof)))
      return std::nullopt;
    if (!accepted(state.play(step->orders, step->proof))) return std::nullopt;
    step->hash = state.public_match().hash();
  } else {
    must(state.apply(entry));
  }
  return entry;
}

}  // namespace ludo::fuzz
