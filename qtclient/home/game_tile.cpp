#include "qtclient/home/game_tile.h"

#include "formats/maps/setup_request.h"
#include "qtclient/lessons/lesson.h"
#include "qtclient/lobby/level_box.h"
#include "ui/app/thumbnail.h"
#include "ui/widgets/layouts.h"

namespace ludo {

GameTile::GameTile(const Game& game, QSettings& settings) : game_(game), settings_(settings) {
  setObjectName(to_qt(game.name));
  setProperty("panel", true);
  setMaximumWidth(340);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setMinimumWidth(150);
  const QString title = display(game.title);
  setAccessibleName(title);

  auto* const picture = new ThumbnailView;
  if (const Result<ResolvedSetup> usual = resolve_setup({game.name, game.seats_usual, 1})) {
    picture->set_setup(usual->setup);
  }
  picture_ = picture;

  const QString seats = game.seats_min == game.seats_max ? tr("%1 players").arg(game.seats_max)
                                                         : tr("%1–%2 players").arg(game.seats_min).arg(game.seats_max);
  picture->setLayout(vbox({{plain_label(seats, "chip"), 0, Qt::AlignRight | Qt::AlignBottom}}, 0, {4, 4, 4, 4}));

  QLabel* const summary = wrapped_label(display(game.summary), "small");
  summary->setAlignment(Qt::AlignTop);

  QPushButton* const play = make_button(tr("Play"), "play", this, &GameTile::play_asked, {.primary = true});
  play->setAccessibleName(tr("Play %1 against bots").arg(title));
  play->setToolTip(tr("Start now, against bots"));
  auto* const level = new LevelBox(game, settings);
  QPushButton* const set_up = make_button(tr("Set up…"), "set_up", this, &GameTile::set_up_asked, {.compact = true});
  set_up->setAccessibleName(tr("Set up %1").arg(title));
  set_up->setToolTip(tr("Choose the map, the rules and the players on this computer"));
  QPushButton* const host = make_button(tr("Host…"), "host", this, &GameTile::host_asked, {.compact = true});
  host->setAccessibleName(tr("Host %1").arg(title));
  host->setToolTip(tr("Open a table for other computers on the LAN"));
  play_ = play;
  learn_ = make_button(tr("Learn in 5 min"), "learn", this, &GameTile::learn_asked);
  learn_->setAccessibleName(tr("Learn %1").arg(title));
  setLayout(vbox({picture,
                  new ElidedLabel(title, {.pixels = 16, .bold = true}),
                  {summary, 1},
                  learn_,
                  hbox({{play, 1}, {level, 1}}),
                  hbox({{set_up, 1}, {host, 1}})},
                 6, {9, 9, 9, 10}));
  if (!has_lesson(game)) learn_->hide();
  choose_main_action();
}

void GameTile::choose_main_action() {
  const bool learns_first = has_lesson(game_) && !is_lesson_done(settings_, game_);
  set_role(*learn_, "primary", learns_first);
  set_role(*play_, "primary", !learns_first);
  setFocusProxy(learns_first ? learn_ : play_);
}

void GameTile::resizeEvent(QResizeEvent* /*event*/) {
  // From the row's width, since tiles differ by a pixel and their titles must line up.
  const int share = parentWidget()->width() / static_cast<int>(all_games().size());
  picture_->setFixedHeight(qMin(qMin(share, maximumWidth()) / 2, window()->height() / 5));
}

}  // namespace ludo
