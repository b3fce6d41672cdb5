#include "qtclient/lobby/map_picker.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyledItemDelegate>

#include "ui/app/stored_words.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr int kCaptionHeight = 40;

QRect tick_area(const QRect& card) {
  return {card.right() - 28, card.bottom() - 24, 16, 16};
}

}  // namespace

class MapPicker::Delegate : public QStyledItemDelegate {
 public:
  explicit Delegate(MapPicker& picker) : QStyledItemDelegate(&picker), picker_(picker) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
    return picker_.gridSize();
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const Card& card = picker_.cards_[index.row()];
    const bool enabled = index.flags().testFlag(Qt::ItemIsEnabled);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(enabled ? 1 : 0.4);
    const QRect plate = option.rect.adjusted(2, 2, -4, -4);
    draw_plate(*painter, plate, enabled && index.row() == picker_.currentRow());
    card.thumbnail.paint(*painter, plate.adjusted(6, 6, -6, -kCaptionHeight));
    const QRect caption(plate.left() + 10, plate.bottom() - kCaptionHeight + 3, plate.width() - 16, 17);
    draw_label(*painter, caption, map_title(card.map.name), {.bold = true});
    draw_label(*painter, caption.translated(0, 15), MapPicker::tr("Up to %1 players").arg(card.map.seats_max),
               {11, theme().muted});
    if (enabled) {
      QStyleOption box;
      box.rect = tick_area(option.rect);
      box.state = QStyle::State_Enabled | (is_ticked(index) ? QStyle::State_On : QStyle::State_Off);
      QApplication::style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter);
    }
    painter->restore();
  }

 private:
  static bool is_ticked(const QModelIndex& index) { return index.data(Qt::CheckStateRole).toInt() == Qt::Checked; }

  MapPicker& picker_;
};

MapPicker::MapPicker(const Game& game, std::function<void(bool)> picked) : game_(game), picked_(std::move(picked)) {
  setObjectName("maps");
  setAccessibleName(tr("Maps"));
  setItemDelegate(new Delegate(*this));
  setViewMode(QListView::IconMode);
  setMovement(QListView::Static);
  setResizeMode(QListView::Adjust);
  setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFrameShape(QFrame::NoFrame);
}

int MapPicker::add_maps(std::span<const GameMap> maps) {
  int first = -1;
  for (const GameMap& map : maps) {
    const auto known = std::ranges::find_if(cards_, [&](const Card& card) { return card.map.bytes == map.bytes; });
    if (first < 0 && map.seats_max >= seats_) first = static_cast<int>(known - cards_.begin());
    if (known != cards_.end()) continue;
    const auto seats = static_cast<std::uint8_t>(qBound(game_.seats_min, map.seats_max, game_.seats_max));
    cards_.push_back({map, Thumbnail({game_.name, game_.rules_version, seats, {}, map.name, map.bytes, 1})});
    auto* const row = new QListWidgetItem(map_title(map.name), this);
    row->setFlags(Qt::ItemIsSelectable);  // Qt would look for the tick box where it is not.
    row->setCheckState(Qt::Unchecked);
    row->setToolTip(plain_tooltip(row->text()));
  }
  set_seats(seats_);
  return first;
}

void MapPicker::set_seats(int seats) {
  seats_ = seats;
  const auto has_room = [&](const Card& card) { return card.map.seats_max >= seats; };
  for (int row = 0; row < count(); ++row) {
    item(row)->setFlags(item(row)->flags().setFlag(Qt::ItemIsEnabled, has_room(cards_[row])));
  }
  if (chosen() == nullptr) setCurrentRow(static_cast<int>(std::ranges::find_if(cards_, has_room) - cards_.begin()));
}

void MapPicker::tick_all(bool ticked) {
  for (int row = 0; row < count(); ++row) item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
  picked_(false);
}

void MapPicker::toggle_tick(QListWidgetItem& card) {
  if (!card.flags().testFlag(Qt::ItemIsEnabled)) return;
  card.setCheckState(card.checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
  // The selection follows the ticks, so that a series is of the ticked maps and no other.
  for (int row = 0; row < count() && currentItem() != nullptr && currentItem()->checkState() != Qt::Checked; ++row) {
    if (item(row)->checkState() == Qt::Checked && cards_[row].map.seats_max >= seats_) setCurrentRow(row);
  }
  picked_(false);
}

const GameMap* MapPicker::chosen() const {
  return currentRow() >= 0 && cards_[currentRow()].map.seats_max >= seats_ ? &cards_[currentRow()].map : nullptr;
}

std::vector<const GameMap*> MapPicker::series() const {
  if (chosen() == nullptr) return {};
  std::vector<const GameMap*> maps{chosen()};
  for (int row = 0; row < count(); ++row) {
    if (row != currentRow() && item(row)->checkState() == Qt::Checked && cards_[row].map.seats_max >= seats_)
      maps.push_back(&cards_[row].map);
  }
  return maps;
}

bool MapPicker::differ_in_room() const {
  return std::ranges::any_of(cards_, [&](const Card& card) { return card.map.seats_max != cards_[0].map.seats_max; });
}

void MapPicker::mousePressEvent(QMouseEvent* event) {
  QListWidgetItem* const card = itemAt(event->pos());
  if (card != nullptr && tick_area(visualItemRect(card)).marginsAdded({6, 6, 6, 6}).contains(event->pos())) {
    toggle_tick(*card);
  } else {
    QListWidget::mousePressEvent(event);
    if (card != nullptr) picked_(true);
  }
}

void MapPicker::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space && currentItem() != nullptr) {
    toggle_tick(*currentItem());
  } else {
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() != before) picked_(true);
  }
}

void MapPicker::resizeEvent(QResizeEvent* event) {
  const int room = width() - 14;  // Less the scroll bar, whether or not it is there.
  const int side = room / qMax(1, room / (room > 800 ? 230 : 180));
  setGridSize({side, side * 11 / 20 + kCaptionHeight});
  QListWidget::resizeEvent(event);
}

}  // namespace ludo
