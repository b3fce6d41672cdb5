#include "ui/boards/regatta/deck_view.h"

#include <QMouseEvent>

#include "ui/boards/regatta/deck_art.h"
#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {
namespace {

QPointF cell_point(Cell cell) {
  return QPointF(cell.y, cell.x) * 100;
}

/// Sailors who share a cell stand in a ring.
QPointF standing_point(const Deck& deck, int sailor) {
  const Cell cell = deck.sailors[sailor];
  const auto crowd = static_cast<double>(std::ranges::count(deck.sailors, cell));
  const auto place = static_cast<double>(std::count(deck.sailors.begin(), deck.sailors.begin() + sailor, cell));
  return cell_point(cell) + QTransform().rotate(45 + 360 * place / crowd).map(QPointF(crowd > 1 ? -27 : 0, 0));
}

}  // namespace

/// A turn's work on deck.
struct DeckView::CrewWork {
  Seat seat = 0;
  bool draft = false;
  const Deck* before = nullptr;  // Both are null when the crew is hidden from the viewer.
  const Deck* after = nullptr;
  std::vector<Deed> deeds;
  double walked = 1;
};

DeckView::DeckView(std::function<StepAnimation()> frame, Planner& planner, QWidget* parent)
    : QWidget(parent), frame_(std::move(frame)), planner_(planner) {
  setAccessibleName(tr("The deck"));
  connect(&planner, &Planner::changed, this, [this] {
    setToolTip(planner_.active()
                   ? tr("Click on a sailor (N), then on a cell. A right click hands him back to the helm.")
                   : QString());
  });
}

QTransform DeckView::placing() const {
  const ShipDesign& design = frame_().after.course->ship;
  const QRectF ship(-160, -230, 100.0 * design.width + 220, 100.0 * design.length + 250);
  const QRectF room = QRectF(rect()).adjusted(4, 28 * scale_, -4, -6);
  const double scale = qBound(0.001, qMin(room.width() / ship.width(), room.height() / ship.height()), 0.52 * scale_);
  return QTransform::fromTranslate(room.center().x(), room.center().y())
      .scale(scale, scale)
      .translate(-ship.center().x(), -ship.center().y());
}

QPointF DeckView::centre_of(Cell cell) const {
  return placing().map(cell_point(cell));
}

DeckView::CrewWork DeckView::crew_work(const StepAnimation& frame) const {
  CrewWork work{.seat = frame.after.seat.value_or(frame.watched)};
  const std::optional<Deck>& before = frame.before.ships[work.seat].deck;
  const std::optional<Deck>& after = frame.after.ships[work.seat].deck;
  if (!before || !after) return work;
  if (planner_.active() && frame.done())
    return {work.seat, true, &*after, &planner_.prediction().deck, planner_.prediction().deeds};
  work.before = &*before;
  work.after = frame.begun() ? &*after : &*before;
  work.walked = eased(frame.walking());
  for (const Acted* acted : frame.all<Acted>()) {
    if (acted->seat == work.seat && frame.begun()) work.deeds.push_back(acted->deed);
  }
  return work;
}

void DeckView::paintEvent(QPaintEvent* /*event*/) {
  const StepAnimation frame = frame_();
  const ShipDesign& design = frame.after.course->ship;
  const CrewWork work = crew_work(frame);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  draw_cached(painter, "berth", rect(), [&](QPainter& artist) {
    artist.fillPath(rounded_path(rect(), 12), mix(theme().water, theme().panel, 0.45));
  });
  painter.scale(scale_, scale_);
  draw_seat_badge(painter, {9, 8, 16, 16}, work.seat);
  const QString title = work.draft              ? tr("Your orders")
                        : work.after != nullptr ? frame.names[work.seat]
                                                : tr("Crew hidden");
  QRectF heading(31, 6, width() / scale_ - 40, 20);
  if (const ShipFrame ship = frame.ship(work.seat); ship.visible) {
    const QString life = tr("Life %1").arg(ship.life);
    draw_label(painter, heading, life, {11, theme().muted, false, Qt::AlignRight});
    heading.setWidth(heading.width() - text_width(life, 11, false) - 5);
  }
  // A name may be cut short, but half a caption would say nothing.
  if (title == frame.names[work.seat] || text_width(title, 12) <= heading.width()) {
    draw_label(painter, heading, title, {.pixels = 12, .bold = true});
  }

  painter.setTransform(placing());
  draw_hull(painter, design, seat_color(work.seat));
  if (work.draft && planner_.sailor()) paint_reach(painter);
  int sails_to_open = frame.ship(work.seat).open_sails;
  for (int item = 0; item < std::ssize(design.equipment); ++item) {
    Fitting fitting{.equipment = design.equipment[item], .sailing = frame.sailing()};
    if (work.after != nullptr) {
      fitting.gear = work.after->gear[item];
    } else if (fitting.equipment.type == Equipment::Kind::sail) {
      fitting.gear.ready = sails_to_open-- > 0;
    }
    for (const Deed& deed : work.deeds) {
      if (deed.equipment != item) continue;
      fitting.work = deed.action.type;
      if (deed.action.type == Action::Kind::turn) fitting.gear.angle = deed.action.angle;
    }
    draw_fitting(painter, fitting);
  }
  if (work.after != nullptr) paint_crew(painter, work);
}

void DeckView::paint_reach(QPainter& painter) const {
  for (Cell cell; cell.x < static_cast<std::uint8_t>(planner_.design().length); ++cell.x) {
    for (cell.y = 0; cell.y < static_cast<std::uint8_t>(planner_.design().width); ++cell.y) {
      const QColor shade = planner_.can_reach(cell) ? faded(theme().paper, 0.4) : faded(theme().ink, 0.35);
      painter.fillRect(square_around(cell_point(cell), 90), shade);
    }
  }
}

void DeckView::paint_crew(QPainter& painter, const CrewWork& work) const {
  const int crew = static_cast<int>(work.after->sailors.size());
  const auto place_of = [&](int sailor) {
    return between(standing_point(*work.before, sailor), standing_point(*work.after, sailor), work.walked);
  };
  for (int sailor = 0; sailor < crew; ++sailor) {
    if (work.before->sailors[sailor] == work.after->sailors[sailor]) continue;
    const QPointF from = cell_point(work.before->sailors[sailor]);
    const QColor trail = faded(theme().ink, work.draft && planner_.sailor() == sailor ? 0.9 : 0.3);
    painter.strokePath(line_path({from, place_of(sailor)}), round_pen(trail, 4));
    painter.fillPath(disc_path(from, 7), trail);
  }
  for (int sailor = 0; sailor < crew; ++sailor) {
    const int id = work.after->first_sailor + sailor;
    bool worked = false;
    bool snagged = false;
    for (const Deed& deed : work.deeds) {
      worked |= deed.action.sailor == id && deed.equipment >= 0;
      snagged |= deed.action.sailor == id && deed.snag != Snag::none;
    }
    // At work he wears the seat's colour, idle he is small and pale, and with an order by hand he is square.
    const QPointF at = place_of(sailor);
    const double radius = worked ? 33 : 28;
    const bool by_hand = work.draft && planner_.settings().by_hand.contains(sailor);
    const QPainterPath body =
        by_hand ? symbol_path(Symbol::square, square_around(at, radius * 2.7)) : disc_path(at, radius);
    if (work.draft && planner_.sailor() == sailor) painter.strokePath(body, round_pen(theme().accent.lighter(115), 30));
    const QString key = QString::asprintf("sailor %d %d %d", work.seat, worked, by_hand);
    draw_cached(painter, key, square_around(at, 80), [&](QPainter& artist) {
      artist.fillPath(body, worked ? seat_color(work.seat) : theme().paper.darker(112));
      artist.strokePath(body, QPen(faded(theme().ink, worked ? 0.9 : 0.4), worked ? 5 : 3));
    });
    draw_label(painter, square_around(at, 200), QString::number(id),
               {id < 100 ? 37.0 : 27.0, theme().ink, worked, Qt::AlignHCenter});
    if (snagged) draw_pill(painter, at + QPointF(30, -30), "!", 28, theme().danger);
  }
}

void DeckView::mousePressEvent(QMouseEvent* event) {
  if (!planner_.active()) return;
  const QPointF point = placing().inverted().map(event->position());
  const QPoint index = (point / 100).toPoint();
  const bool aboard = QRect(0, 0, planner_.design().width, planner_.design().length).contains(index);
  const Cell cell{static_cast<std::uint8_t>(index.y()), static_cast<std::uint8_t>(index.x())};
  const bool left = event->button() == Qt::LeftButton;
  if (std::exchange(placing_sailor_, false) && left && aboard && planner_.sailor() && planner_.can_reach(cell)) {
    planner_.send_to(cell);
    return;
  }

  const Deck& deck = planner_.prediction().deck;
  std::optional<int> nearest;
  const auto distance = [&](int sailor) { return size_of(standing_point(deck, sailor) - point); };
  for (int sailor = 0; aboard && sailor < std::ssize(deck.sailors); ++sailor) {
    if (deck.sailors[sailor] == cell && (!nearest || distance(sailor) < distance(*nearest))) nearest = sailor;
  }
  planner_.select_sailor(nearest);
  placing_sailor_ = nearest && left;
  if (nearest && !left) planner_.assign(std::nullopt);
}

}  // namespace ludo::regatta
