#include "qtclient/lobby/seat_row.h"

#include "bots/runner/players.h"
#include "qtclient/model/bot_levels.h"
#include "ui/widgets/drawing.h"

namespace ludo {
namespace {

constexpr const char* kProgramKind = "program";

}  // namespace

SeatRow::SeatRow(const Game& game, Seat seat, Rights rights, Namer namer)
    : game_(game),
      rights_(rights),
      namer_(std::move(namer)),
      kind_(named(new QComboBox, "kind", tr("Who plays seat %1").arg(seat + 1))),
      name_(make_line_edit(tr("Name for seat %1").arg(seat + 1), "name")),
      command_(
          make_line_edit(tr("Program for seat %1").arg(seat + 1), "command", tr("cmd:python3 bot.py or jar:FILE"))),
      occupant_(new ElidedLabel({}, {.pixels = 14, .bold = true})),
      send_away_(
          make_button(tr("Send away"), "send_away", this, [this] { emit chosen(std::nullopt); }, {.compact = true})),
      state_(named(plain_label(), "state")) {
  setObjectName(QString("seat_%1").arg(seat));
  setProperty("sunken", true);
  setFixedHeight(44);
  if (rights.lan) kind_->addItem(tr("Open to the LAN"), QString());
  kind_->addItem(tr("Person here"), to_qt(PlayerSpec().text()));
  const std::array levels = bot_levels();
  std::vector<PlayerSpec> bots(levels.begin(), levels.end());
  for (const BotInfo& bot : game.bots) bots.push_back(PlayerSpec::bot(bot.name));
  for (const PlayerSpec& player : bots) {
    const Result<BotId> bot = game.find_bot(player.argument());
    if (!bot || kind_->findData(to_qt(player.text())) >= 0) continue;
    kind_->addItem(opponent_title(player), to_qt(player.text()));
    kind_->setItemData(kind_->count() - 1, plain_tooltip(display(game.bots[static_cast<std::size_t>(*bot)].help)),
                       Qt::ToolTipRole);
  }
  kind_->addItem(tr("Program"), kProgramKind);
  name_->setPlaceholderText(tr("Name"));
  state_->setMinimumWidth(72);
  state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

  QWidget* const badge =
      make_drawing({26, 26}, [seat](QPainter& painter, const QRectF& area) { draw_seat_badge(painter, area, seat); });
  setLayout(
      hbox({badge, kind_, {name_, 1}, {command_, 2}, {occupant_, 1}, known_, send_away_, state_}, 8, {9, 0, 12, 0}));

  connect(kind_, &QComboBox::activated, this, [this] {
    const bool changed = !shown_ || !shown_->occupant || shown_->occupant->player != player();
    if (changed) name_->clear();
    show_controls();
    commit();
  });
  connect(command_, &QLineEdit::textEdited, this, &SeatRow::check_program);
  connect(command_, &QLineEdit::editingFinished, this, &SeatRow::commit);
  connect(name_, &QLineEdit::editingFinished, this, &SeatRow::commit);
}

void SeatRow::show_seat(const LobbySeat& seat, bool ours) {
  const bool same_occupant = shown_ && shown_->occupant == seat.occupant && shown_->key == seat.key;
  shown_ = seat;
  editable_ = ours || !seat.occupant;
  state_->setText(!seat.occupant ? tr("Waiting…") : seat.ready ? tr("✓ Ready") : tr("Not ready"));
  set_role(*state_, "good", seat.ready);
  set_role(*state_, "muted", !seat.occupant);
  if (same_occupant) return;  // What is being typed stays.

  const SeatRequest occupant = seat.occupant.value_or(SeatRequest());
  const QString name = to_qt(occupant.name);
  const QString player = seat.occupant ? to_qt(plain_line(occupant.player.text(), kPlayerBytesMax)) : QString();
  const bool program = seat.occupant && occupant.player.is_program();
  kind_->setCurrentIndex(kind_->findData(program ? kProgramKind : player));
  name_->setText(name);
  if (program && ours && command_->text().isEmpty()) command_->setText(player);
  occupant_->set_text(!seat.occupant               ? QString()
                      : occupant.player.is_human() ? name
                                                   : tr("%1 (%2)").arg(name, opponent_title(player.toStdString())));
  show_controls();
}

bool SeatRow::wants_program() const {
  return editable_ && kind_->currentData() == kProgramKind;
}

std::string SeatRow::player() const {
  if (!wants_program()) return kind_->currentData().toString().toStdString();
  const QString typed = command_->text().trimmed();
  if (PlayerSpec(typed.toStdString()).is_program()) return typed.toStdString();
  return ((typed.endsWith(".jar") && !typed.startsWith("java ") ? "jar:" : "cmd:") + typed).toStdString();
}

void SeatRow::show_controls() {
  const bool named = editable_ && !player().empty();
  kind_->setVisible(editable_);
  name_->setVisible(named);
  command_->setVisible(wants_program());
  occupant_->setVisible(!named);
  send_away_->setVisible(!editable_ && rights_.host);
  check_program();
}

void SeatRow::check_program() {
  problem_.clear();
  if (wants_program() && command_->text().trimmed().isEmpty()) {
    problem_ = tr("Type the command that starts the program.");
  } else if (wants_program()) {
    if (const Result<void> sound = check_player(game_, player()); !sound) problem_ = sentence(sound.error().text());
  }
  state_->setVisible(problem_.isEmpty());
  emit problem_changed();
}

void SeatRow::commit() {
  if (!editable_ || !problem_.isEmpty()) return;
  std::optional<SeatRequest> occupant;
  if (!player().empty()) {
    const std::string typed = typed_line(*name_, kNameBytesMax);
    occupant = {check_name(typed) ? typed : namer_(player()), player()};
    name_->setText(to_qt(occupant->name));
  }
  if (occupant != shown_->occupant) emit chosen(occupant);
}

}  // namespace ludo
