#include "ui/boards/zelfa/controls.h"

#include "ui/boards/input.h"
#include "ui/boards/zelfa/panels.h"
#include "ui/widgets/display.h"
#include "ui/widgets/layouts.h"

namespace ludo::zelfa {
namespace {

constexpr std::array kTools{Tool::move, Tool::rotate, Tool::act};

}  // namespace

Controls::Controls(QWidget* parent)
    : QWidget(parent), characters_(new QComboBox(this)), receivers_(new QComboBox(this)) {
  rows_ = {vbox({}, 4, {}), vbox({}, 4, {})};
  setLayout(vbox({rows_[0], rows_[1]}, 4, {}));
  tools_ = {add_button(0, "move", tr("Move"), "M"), add_button(0, "rotate", tr("Rotate"), "R"),
            add_button(0, "act", {}, "A")};
  for (std::size_t i = 0; i < tools_.size(); ++i) {
    tools_[i]->setCheckable(true);
    connect(tools_[i], &QPushButton::clicked, this, [this, i] { emit tool_picked(kTools[i]); });
  }
  take_back_ = add_button(1, "take_back", tr("Take back"), tr("Backspace"));
  characters_->setAccessibleName(tr("Character to hand over"));
  receivers_->setAccessibleName(tr("Player who gets the character"));
  for (QComboBox* list : {characters_, receivers_}) {
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setMinimumHeight(28);
    rows_[0]->addWidget(list, 1);
    connect(list, &QComboBox::activated, this, &Controls::gift_changed);
  }
  give_ = add_button(1, "give", tr("Hand over"), tr("Enter"));
  giving_ = add_button(1, "giving", {}, "G");
  end_ = add_button(1, "end", {}, "E");
  end_->setProperty("primary", true);
  connect(take_back_, &QPushButton::clicked, this, &Controls::taken_back);
  connect(end_, &QPushButton::clicked, this, &Controls::ended);
  connect(giving_, &QPushButton::clicked, this, &Controls::giving_toggled);
  connect(characters_, &QComboBox::currentIndexChanged, this, &Controls::list_receivers);
  connect(give_, &QPushButton::clicked, this,
          [this] { emit gave(Order::give(characters_->currentData().toInt(), receivers_->currentData().toInt())); });
}

QPushButton* Controls::add_button(int row, const char* name, const QString& text, const QString& key) {
  auto* button = board_button(this, name, text, tr("Key: %1").arg(key), [this] { parentWidget()->setFocus(); });
  button->setAutoDefault(true);  // So that Enter presses the button that has the focus.
  rows_[row]->addWidget(button);
  return button;
}

void Controls::arrange(bool in_a_column) {
  for (QBoxLayout* row : rows_) row->setDirection(in_a_column ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void Controls::show_status(const View& view, const Status& status, std::span<const std::string> seat_names) {
  const State& state = view.state;
  const bool between_rounds = state.phase == Phase::hand_over;
  list_gifts(view, seat_names);
  for (std::size_t i = 0; i < tools_.size(); ++i) {
    tools_[i]->setVisible(!status.giving);
    tools_[i]->setEnabled(status.choosing && is_unused(state, kTools[i]));
    tools_[i]->setChecked(status.choosing && status.tool == kTools[i]);
  }
  tools_.back()->setText(state.active().role == Class::medic && view.seat == state.active().seat ? tr("Heal")
                                                                                                 : tr("Attack"));
  take_back_->setVisible(!status.giving);
  take_back_->setEnabled(status.choosing && status.can_take_back);
  for (QWidget* part : std::initializer_list<QWidget*>{characters_, receivers_, give_}) {
    part->setVisible(status.giving);
    part->setEnabled(status.choosing && !gifts_.empty());
  }
  giving_->setText(status.giving ? tr("Cancel") : tr("Hand over…"));
  giving_->setVisible(!between_rounds && !gifts_.empty());
  giving_->setEnabled(status.choosing);
  end_->setText(between_rounds ? tr("Next round") : tr("End turn"));
  end_->setEnabled(status.choosing);
}

void Controls::list_gifts(const View& view, std::span<const std::string> seat_names) {
  const std::vector<Order> gifts = gifts_of(view.setup, view.state, *view.seat);
  const bool same = gifts == gifts_ && std::ranges::equal(seat_names, seat_names_);
  if (same && !characters_->isHidden()) return;  // The captain may be choosing.
  gifts_ = gifts;
  seat_names_.assign(seat_names.begin(), seat_names.end());
  characters_->clear();
  for (const Order& gift : gifts_) {
    if (characters_->findData(gift.id) >= 0) continue;
    const QString owner = display(SeatName{view.state.characters[gift.id].seat}, seat_names_);
    characters_->addItem(tr("%1 (%2)").arg(Panels::name_of(view.state, gift.id), owner), gift.id);
  }
  const int team = team_of_seat(*view.seat);
  if (const std::optional<Order> spare = spare_gift(view.state, team)) {
    characters_->setCurrentIndex(characters_->findData(spare->id));
  }
  if (const SeatSet waiting = seats_left_empty_handed(view.state, team); !waiting.empty()) {
    receivers_->setCurrentIndex(qMax(0, receivers_->findData(waiting.front())));
  }
}

void Controls::list_receivers() {
  const QVariant chosen = receivers_->currentData();
  receivers_->clear();
  for (const Order& gift : gifts_) {
    if (characters_->currentData() != QVariant(gift.id)) continue;
    receivers_->addItem(tr("to %1").arg(display(SeatName{gift.seat}, seat_names_)), gift.seat);
  }
  receivers_->setCurrentIndex(qMax(0, receivers_->findData(chosen)));
}

bool Controls::press(int key) {
  const std::map<int, QPushButton*> buttons{
      {Qt::Key_M, tools_[0]},  {Qt::Key_R, tools_[1]},          {Qt::Key_A, tools_[2]},
      {Qt::Key_H, tools_[2]},  {Qt::Key_Backspace, take_back_}, {Qt::Key_G, giving_},
      {Qt::Key_Return, give_}, {Qt::Key_Enter, give_},          {Qt::Key_E, end_}};
  const auto found = buttons.find(key);
  if (found == buttons.end() || found->second->isHidden() || !found->second->isEnabled()) return false;
  found->second->click();
  return true;
}

}  // namespace ludo::zelfa
