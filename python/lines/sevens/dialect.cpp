#include "core/games/sevens/sevens.h"
#include "python/lines/reading.h"

namespace ludo::sevens {
namespace {

Cards read_cards(const LinePart& list) {
  Cards cards;
  for (const LinePart& item : list.items(0, kCards)) {
    const std::optional<Card> card = parse_card(item.text());
    item.require(card.has_value(), "is not a card such as 6D or TC");
    cards.insert(*card);
  }
  return cards;
}

Scene read_line(Reading& reading) {
  const LinePart shown = reading.message["view"];
  shown["winner"].require(shown["winner"].is_null(), kMatchIsOver);
  const std::vector<LinePart> players = shown["players"].items(reading.game.seats_min, kPlayersMax);
  const auto seats = static_cast<std::uint8_t>(players.size());
  const auto seat = shown["seat"].below<Seat>(seats);
  View view{.seat = seat,
            .hand = read_cards(shown["hand"]),
            .table = read_cards(shown["table"]),
            .waiting = read_cards(shown["waiting"]),
            .turn = shown["turn"].below<Seat>(seats),
            .pass_limit = shown["pass_limit"].number<std::uint8_t>(),
            .consecutive = shown["consecutive"].flag(),
            .player_count = seats};
  int held = 0;
  int playing = 0;
  for (Seat other = 0; other < seats; ++other) {
    const LinePart& player = players[other];
    view.players[other] = {.hand = other == seat ? view.hand : Cards(),
                           .held_back = read_cards(player["held_back"]),
                           .cards = player["cards"].below<std::uint8_t>(kCards),
                           .passes = player["passes"].below<std::uint8_t>(view.pass_limit + 1),
                           .eliminated = player["eliminated"].flag()};
    player.require((view.players[other].cards == 0) == view.players[other].eliminated,
                   "must hold cards while it plays, and none once it is eliminated");
    held += view.players[other].cards;
    playing += view.players[other].eliminated ? 0 : 1;
  }
  const Cards face_up = view.table | view.waiting;
  shown.require((view.table & view.waiting).empty() && (face_up & view.hand).empty() &&
                    view.players[seat].cards == view.hand.size() && face_up.size() + held == kCards,
                "does not add up to one deck of cards");
  shown.require(playing > 1 && !view.players[view.turn].eliminated, "has nobody to play");

  reading.setup.seats = seats;
  reading.set("passes", view.pass_limit);
  reading.set("pass_count", view.consecutive ? "consecutive" : "total");
  return reading.scene<Sevens>(seat, view);
}

}  // namespace

Dialect dialect() {
  return {read_line};
}

}  // namespace ludo::sevens
