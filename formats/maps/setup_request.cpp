#include "formats/maps/setup_request.h"

namespace ludo {

Result<ResolvedSetup> resolve_setup(const SetupRequest& request) {
  const Result<const Game*> found = find_game(request.game);
  LUDO_TRY(found);
  const Game& game = **found;
  LUDO_TRY(game.check_seats(request.seats));
  Result<std::vector<Option>> options = normalize_options(game.options, request.options);
  LUDO_TRY(options);
  Result<GameMap> map = choose_map(game, request.map, request.seats, request.folder);
  LUDO_TRY(map);

  MatchSetup setup{.game = game.name,
                   .rules_version = game.rules_version,
                   .seats = static_cast<std::uint8_t>(request.seats),
                   .options = std::move(*options),
                   .map_name = map->name,
                   .map = std::move(map->bytes),
                   .seed = request.seed};
  const Result<std::shared_ptr<const AnySetup>> prepared = game.prepare(game, setup);
  LUDO_TRY(prepared);
  return ResolvedSetup{&game, std::move(setup), *prepared, std::move(map->notices)};
}

}  // namespace ludo
