#include "ui/boards/galax/galax_board.h"

#include "ui/boards/board_scale.h"
#include "ui/boards/galax/graphs.h"
#include "ui/boards/galax/map_header.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

constexpr int kNarrowWidth = 640;  // A narrower board keeps the room under its map for the status.
constexpr QStringView kFactSeparator = u" · ";

bool is_battle(const Event& event) {
  return std::holds_alternative<Fought>(event) || std::holds_alternative<Taken>(event);
}

}  // namespace

GalaxBoard::GalaxBoard(QWidget* parent) : BoardOf(parent), controller_(*this, *panel_) {
  setAccessibleName(tr("Star map"));
  make_tools();
  connect(panel_, &OrderPanel::changed, this, &GalaxBoard::lay_out);
  connect(&controller_, &Controller::camera_moved, this, &GalaxBoard::lay_out);
}

void GalaxBoard::make_tools() {
  const auto tool = [this](const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& act) {
    QPushButton* const button = board_button(tools_, name, text, tip, act);
    button->setAccessibleName(tip);
    button->setProperty("compact", true);
    return button;
  };
  zoom_out_ = tool("zoom_out", "−", tr("Zoom out"), [this] { controller_.zoom(-1); });
  zoom_in_ = tool("zoom_in", "+", tr("Zoom in"), [this] { controller_.zoom(1); });
  whole_map_ = tool("whole_map", tr("Fit"), tr("Show the whole galaxy"), [this] { controller_.show_whole_map(); });
  graphs_ = tool("graphs", tr("Graphs"), tr("Show how each empire grew"), [this] { lay_out(); });
  graphs_->setCheckable(true);
  graphs_->setChecked(true);
  shots_->setChecked(true);
  shots_->setStyleSheet("QCheckBox { padding-right: 6px; }");
  shots_->setFocusPolicy(Qt::TabFocus);
  tools_->setLayout(hbox({shots_, zoom_out_, zoom_in_, whole_map_, graphs_}, 4, {}));
}

double GalaxBoard::unit() const {
  return std::max(1.0, std::min(width() / 1200.0, height() / 760.0));
}

void GalaxBoard::lay_out() {
  if (!has_scene()) return;
  const double scale = text_scale(size());
  const int gap = qRound(6 * scale);
  const int status_height = qRound(32 * scale);
  const int panel_height = panel_->is_wanted() ? qRound(34 * scale) : 0;
  const QRect row(gap, height() - status_height - 1, width() - 2 * gap, status_height);
  panel_->setGeometry(gap, row.top() - panel_height, row.width(), panel_height);
  const int map_bottom = panel_->is_wanted() ? panel_->y() - gap : row.top() - 1;
  controller_.set_area(
      {QPointF(gap, std::round(MapHeader(view(), width(), unit()).height())), QPointF(width() - gap, map_bottom)});

  const StarMap map = star_map();
  const bool narrow = width() < kNarrowWidth;
  graphs_->setVisible(view().over && !narrow);
  shots_->setVisible(!view().over && !narrow);
  for (const auto& [button, useful] :
       {std::pair(zoom_out_, !map.is_whole()), {whole_map_, !map.is_whole()}, {zoom_in_, !map.is_closest()}}) {
    if (!useful && button->hasFocus()) setFocus();
    button->setEnabled(useful);
    button->setVisible(!shows_graphs());
  }
  tools_->ensurePolished();
  const int tools_width = tools_->sizeHint().width();
  tools_->setGeometry(row.right() + 1 - tools_width, row.top(), tools_width, row.height());
  status_area_ = row.adjusted(6, 0, -tools_width - gap, 0);
  if (const std::optional<int> line = panel_->edited_line())
    panel_->editor().move_beside(map, view(), panel_->plan().lines()[*line].send);
  update();
}

void GalaxBoard::begin_scene() {
  const bool same_seat = std::exchange(last_empire_, view().me) == view().me;
  panel_->begin_year(same_seat);
  controller_.begin_year(same_seat);
}

void GalaxBoard::give_draft() {
  if (!panel_->plan().order().sends.empty()) panel_->end_year();
}

QString GalaxBoard::result() const {
  std::vector<std::string> winners;
  for (const Seat seat : seats_with(Outcome::win)) winners.push_back(seat_name(seat).toStdString());
  if (!winners.empty()) return tr("Victory for %1.").arg(name_list(winners));
  return seats_with(Outcome::draw).empty() ? tr("No player wins.") : tr("The game is a draw.");
}

QString GalaxBoard::describe(const StarView& star) const {
  QStringList facts{star_name(star.id).c_str(), display(empire_name(star.owner), seat_names())};
  if (controller_.origin() && controller_.origin() != star.id)
    facts << tr("due year %1").arg(date_of(view().tick() + view().travel(*controller_.origin(), star.id)).c_str());
  if (star.seen) {
    facts << tr("found %1 and left %2 in year %3").arg(*star.found).arg(*star.ships).arg(date_of(*star.seen).c_str());
  } else {
    facts << (star.ships ? tr("ships: %1").arg(*star.ships) : tr("never visited"));
  }
  if (star.factories) facts << tr("factories: %1").arg(*star.factories);
  facts << tr("level %1").arg(star.level);
  for (const Event& event : events()) {
    if (is_at_rest() && is_battle(event) && star_of(event) == star.id)
      facts << display(note_of(event).text, seat_names());
  }
  return facts.join(kFactSeparator);
}

QString GalaxBoard::status() const {
  const StepAnimation step = animation();
  if (step.phase == StepAnimation::Phase::gubru_choose) return tr("The Gubru choose…");
  if (step.phase == StepAnimation::Phase::czin_choose) return tr("The Czin choose…");
  if (step.phase == StepAnimation::Phase::flight)
    return tr("Year %1").arg(date_of(static_cast<int>(step.tick)).c_str());
  if (controller_.cursor() && controller_.cursor() != controller_.origin() && !shows_graphs())
    return describe(step.stars[*controller_.cursor()]);
  if (view().over && is_at_rest()) return result();
  if (controller_.origin())
    return tr("Choose where the fleet from %1 goes.").arg(star_name(*controller_.origin()).c_str());
  if (const std::optional<Order> order = hinted(); order && is_at_rest()) {
    if (order->sends.empty()) return hint_line(tr("send nothing this year."));
    if (panel_->can_order()) return hint_line(tr("Enter sends the green fleets and ends the year."));
  }
  if (panel_->edited_line()) return tr("Type a number of ships, and press Enter.");
  if (panel_->can_order()) return tr("Drag from one of your stars to another star to send ships.");
  return panel_->has_ended_year() ? tr("Your orders are given. Waiting for the others…")
                                  : tr("Each star's tag: name, ships +factories.");
}

/// In two lines if need be, and without the last facts if that is not enough.
void GalaxBoard::draw_status(QPainter& painter) const {
  constexpr int kFlags = Qt::AlignLeft | Qt::AlignVCenter | static_cast<int>(Qt::TextWordWrap);
  painter.setFont(font_of_size(12 * text_scale(size()), view().over || !is_at_rest()));
  painter.setPen(theme().text);
  QString text = status();
  while (text.contains(kFactSeparator) &&
         painter.boundingRect(status_area_, kFlags, text).height() > status_area_.height())
    text.truncate(text.lastIndexOf(kFactSeparator));
  painter.drawText(status_area_, kFlags, text);
}

MapMarks GalaxBoard::marks() const {
  MapMarks marks{.cursor = controller_.cursor(), .shots = shots_->isChecked()};
  if (!is_at_rest()) return marks;
  for (const Event& event : events()) {
    if (is_battle(event) && std::ranges::count(marks.battles, *star_of(event)) == 0)
      marks.battles.push_back(*star_of(event));
  }
  if (view().over) return marks;
  marks.origin = controller_.origin();
  marks.dragged_to = controller_.dragged_to();
  marks.orders = panel_->plan().lines();
  marks.chosen_order = panel_->chosen_line();
  if (const std::optional<Order> advice = panel_->advice()) marks.advice = advice->sends;
  marks.advice_leads = hint() && panel_->can_order();
  if (panel_->edited_line()) marks.covered = panel_->editor().geometry();
  return marks;
}

void GalaxBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const StepAnimation step = animation();
  const StarMap map = star_map();
  MapHeader(is_at_rest() ? view() : view_before(), width(), unit()).paint(painter, step.stars, seat_names());
  draw_status(painter);
  if (is_at_rest() && shows_graphs()) {
    painter.scale(unit(), unit());
    draw_graphs(painter, {map.area().topLeft() / unit(), map.area().size() / unit()}, view());
  } else {
    controller_.set_labels(MapPainter(painter, map, view(), step, marks()).paint());
  }
}

void GalaxBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  MapPainter(painter, StarMap(area, view()), view(), StepAnimation(view(), view(), {}, 1, false), {}).paint_thumbnail();
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<GalaxBoard>(Versions(), game, parent);
}

}  // namespace ludo::galax
