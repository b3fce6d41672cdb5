#include "tools/replay-viewer/panels/review_panel.h"

#include <QListWidget>
#include <QProgressBar>
#include <QShortcut>

#include "tools/replay-viewer/player/markers.h"

namespace ludo {
namespace {

constexpr int kSlimPercent = 5;

int in_percent(double chances) {
  return qRound(100 * chances);
}

/// What the move list would have said of the seat, had it given this order and the others the same ones.
QStringList told_as_moves(const Timeline& timeline, const Mistake& mistake, const Bytes& order) {
  const std::unique_ptr<AnyMatch> match = timeline.match_at(mistake.step - 1);
  const Step& step = timeline.step(mistake.step);
  std::vector<SeatOrder> orders = step.orders;
  std::ranges::find(orders, mistake.seat, &SeatOrder::seat)->order = order;
  if (!play_step(*match, orders, step.proof)) return {};
  QStringList lines;
  for (const MoveLine& line : match->move_lines(Viewpoint::of(mistake.seat))) {
    if (line.seat == mistake.seat) lines << display(line.text, timeline.header().seat_names());
  }
  return lines;
}

/// An order by the moves that set it apart from the other one or, if there are none, in the rules' own words.
QString told_apart(const AnyMatch& before, Seat seat, const Bytes& order, const QStringList& all,
                   const QStringList& others) {
  constexpr int kLinesMax = 3;
  QStringList lines = all;
  lines.removeIf([&](const QString& line) { return others.contains(line); });
  if (lines.empty() && order == before.timeout_order(seat)) return ReviewPanel::tr("Just ending the turn");
  if (lines.empty() && all != others) lines = all;
  if (lines.empty()) return to_qt(*before.order_words(order));
  if (lines.size() > kLinesMax) lines = lines.first(kLinesMax) << "…";
  return lines.join("\n");
}

}  // namespace

std::pair<QString, QString> both_orders(const Timeline& timeline, const Mistake& mistake) {
  const QStringList given = told_as_moves(timeline, mistake, mistake.order);
  const QStringList better = told_as_moves(timeline, mistake, mistake.better);
  const std::unique_ptr<AnyMatch> before = timeline.match_at(mistake.step - 1);
  return {told_apart(*before, mistake.seat, mistake.order, given, better),
          told_apart(*before, mistake.seat, mistake.better, better, given)};
}

QString review_summary(const Review& review, Seat seat) {
  const std::vector<ReviewedStep>& steps = review.steps;
  const auto chances_of = [&](const ReviewedStep& step) { return in_percent(step.chances[seat]); };
  const auto best = std::ranges::max_element(steps, {}, chances_of);
  const std::size_t listed = review.costliest(2, SeatSet::only(seat)).size();
  if (listed == 0 && chances_of(*best) <= kSlimPercent) {
    return ReviewPanel::
        tr("The chances of winning never rose above %1%. With so little to lose, even a bad move may not be listed.")
            .arg(std::max(1, chances_of(*best)));
  }
  const auto worst = std::ranges::min_element(steps, {}, chances_of);
  const bool rose = chances_of(steps.back()) > chances_of(steps.front());
  const auto extreme = rose ? worst : best;
  const QString course = extreme == steps.begin()
                             ? ReviewPanel::tr("The chances of winning went from %1% to %2%.")
                                   .arg(chances_of(steps.front()))
                                   .arg(chances_of(steps.back()))
                             : (rose ? ReviewPanel::tr("The chances of winning were lowest at step %1, with %2%.")
                                     : ReviewPanel::tr("The chances of winning were highest at step %1, with %2%."))
                                   .arg(extreme - steps.begin())
                                   .arg(std::clamp(chances_of(*extreme), 1, 99));  // An estimate is never sure.
  if (listed == 0) return course + " " + ReviewPanel::tr("No move clearly cost anything.");
  return course + " " +
         (listed == 1 ? ReviewPanel::tr("One move clearly lowered them:") : ReviewPanel::tr("These moves cost most:"));
}

ReviewPanel::ReviewPanel(ViewerModel& viewer)
    : Panel(viewer),
      review_(viewer.review()),
      seat_box_(make_choice_box(tr("Whose moves are reviewed"), "review_seat")),
      summary_(named(wrapped_label(), "review_summary")),
      progress_(named(new QProgressBar, "review_progress", tr("Progress of the review"))),
      list_(named(new QListWidget, "mistakes", tr("The moves that cost most"))),
      advice_(named(wrapped_label(), "advice")),
      caution_(wrapped_label(tr("Costs are estimates, and may disagree with a hint. The chart also moves with luck and "
                                "with the others' play."),
                             "muted")),
      retry_(make_button(tr("&Try again from here"), "try_again", this, &ReviewPanel::retry_wanted,
                         {.primary = true, .click_takes_focus = false})) {
  for (const Seat seat : SeatSet::first(viewer.match().seats())) {
    seat_box_->addItem(seat_icon(seat), viewer.seat_name(seat));
  }
  seat_box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list_->setFrameShape(QFrame::NoFrame);
  list_->setSpacing(3);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  summary_->setAlignment(Qt::AlignTop);
  advice_->setAlignment(Qt::AlignTop);
  advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);  // A long order must not enlarge the window.
  setLayout(vbox({seat_box_, summary_, progress_, list_, {advice_, 1}, caution_, retry_}, 10, {8, 10, 8, 8}));

  // They work only while this panel is in front.
  new QShortcut(Qt::Key_Up, this, this, [this] { pick_neighbour(-1); });
  new QShortcut(Qt::Key_Down, this, this, [this] { pick_neighbour(1); });

  connect(seat_box_, &QComboBox::activated, this, [this](int seat) { review_.choose_seat(static_cast<Seat>(seat)); });
  connect(list_, &QListWidget::itemSelectionChanged, this, [this] { pick(list_->currentRow()); });
  connect(&review_, &ReviewModel::progressed, this, [this] { progress_->setValue(review_.percent_done()); });
  connect(&review_, &ReviewModel::changed, this, &ReviewPanel::list_mistakes);
  list_mistakes();
}

void ReviewPanel::pick(int row) {
  if (row < 0) return;
  emit picked();
  review_.go_to(listed_.at(row));
}

void ReviewPanel::pick_neighbour(int way) {
  if (list_->count() > 0) pick(std::clamp(list_->currentRow() + way, 0, list_->count() - 1));
}

QString ReviewPanel::summary() const {
  if (!review_.problem().isEmpty()) return review_.problem();
  if (review_.shown() == nullptr) return tr("Weighing each move by what its player could know…");
  return review_summary(*review_.shown(), review_.seat());
}

void ReviewPanel::list_mistakes() {
  seat_box_->setCurrentIndex(review_.seat());
  listed_ = review_.costliest();
  {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Mistake& mistake : listed_) {
      list_->addItem(tr("Step %1: −%2%").arg(mistake.step).arg(std::max(1, in_percent(mistake.cost))));
    }
  }
  list_->setFixedHeight(list_->count() * (list_->sizeHintForRow(0) + 2 * list_->spacing()) + 4);
  list_->setVisible(!listed_.empty());
  caution_->setVisible(!listed_.empty());
  summary_->setText(summary());
  progress_->setValue(review_.percent_done());
  progress_->setVisible(review_.shown() == nullptr && review_.problem().isEmpty());
  // Someone who has not moved yet, or who is at the end, wants to see where it went wrong.
  const bool at_an_end = viewer_.step() == 0 || viewer_.step() == viewer_.last_step();
  if (at_an_end && !listed_.empty()) pick(0);
  invalidate();
}

void ReviewPanel::refresh() {
  const Mistake* const mistake = review_.mistake_ahead();
  const auto row = std::ranges::find(listed_, viewer_.step() + 1, &Mistake::step);
  {
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(row == listed_.end() ? -1 : static_cast<int>(row - listed_.begin()),
                         QItemSelectionModel::ClearAndSelect);
  }
  retry_->setEnabled(review_.shown() != nullptr && !viewer_.match().is_over());
  if (mistake == nullptr) return advice_->clear();
  const auto [given, better] = both_orders(viewer_.timeline(), *mistake);
  const QString pattern = viewer_.viewpoint() == Viewpoint::of(mistake->seat)
                              ? tr("Played next, at step %1:\n%2\n\nBetter, as drawn on the board:\n%3")
                              : tr("Played next, at step %1:\n%2\n\nBetter:\n%3");
  advice_->setText(pattern.arg(QString::number(mistake->step), given, better));
}

}  // namespace ludo
