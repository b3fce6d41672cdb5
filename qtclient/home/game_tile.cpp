#include "qtclient/home/game_tile.h"

#include "formats/maps/setup_request.h"
#include "ui/app/thumbnail.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/display.h"
#include "ui/widgets/marks.h"

namespace ludo {

GameTile::GameTile(const Game& game) : game_(game) {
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

  auto* const corner = new QVBoxLayout(picture);
  corner->setContentsMargins(4, 4, 4, 4);
  const QString seats = game.seats_min == game.seats_max ? tr("%1 players").arg(game.seats_max)
                                                         : tr("%1–%2 players").arg(game.seats_min).arg(game.seats_max);
  corner->addWidget(plain_label(seats, "chip"), 0, Qt::AlignRight | Qt::AlignBottom);

  QLabel* const summary = wrapped_label(display(game.summary), "small");
  summary->setAlignment(Qt::AlignTop);

  QPushButton* const play = make_button(tr("Play"), "play", Emphasis::primary);
  play->setAccessibleName(tr("Play %1 against bots").arg(title));
  play->setToolTip(tr("Start now, against bots"));
  QPushButton* const host = make_button(tr("Host…"), "host");
  host->setAccessibleName(tr("Host %1").arg(title));
  host->setToolTip(tr("Choose the rules and the players, here or on the LAN"));
  connect(play, &QPushButton::clicked, this, &GameTile::play_asked);
  connect(host, &QPushButton::clicked, this, &GameTile::host_asked);
  setFocusProxy(play);
  auto* const buttons = new QHBoxLayout;
  buttons->addWidget(play);
  buttons->addWidget(host);

  auto* const column = new QVBoxLayout(this);
  column->setContentsMargins(9, 9, 9, 10);
  column->setSpacing(6);
  column->addWidget(picture);
  column->addWidget(new ElidedLabel(title, {.pixels = 16, .bold = true}));
  column->addWidget(summary, 1);
  column->addLayout(buttons);
}

void GameTile::resizeEvent(QResizeEvent* /*event*/) {
  // From the row's width, since tiles differ by a pixel and their titles must line up.
  const int share = parentWidget()->width() / static_cast<int>(all_games().size());
  picture_->setFixedHeight(qMin(qMin(share, maximumWidth()) / 2, window()->height() / 5));
}

}  // namespace ludo
