#include "tools/replay-viewer/panels/moves_panel.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTextLayout>

#include "tools/replay-viewer/player/markers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

/// The move list's lines that pass the filter.
class MoveModel : public QAbstractListModel {
 public:
  using QAbstractListModel::QAbstractListModel;

  void show(const MoveList& move_list, const QString& words, std::optional<Seat> seat) {
    beginResetModel();
    lines_.clear();
    for (const MoveListRow& line : move_list.lines) {
      if (seat && line.seat != seat) continue;
      if (words.isEmpty() || to_qt(line.text).contains(words, Qt::CaseInsensitive)) lines_.push_back(&line);
    }
    endResetModel();
  }

  const MoveListRow& line(int row) const { return *lines_[row]; }

  /// The number of rows before that step's.
  int rows_before(std::uint32_t step) const {
    return static_cast<int>(std::ranges::lower_bound(lines_, step, {}, &MoveListRow::step) - lines_.begin());
  }

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    if (role == Qt::DisplayRole) return to_qt(line(index.row()).text);
    if (role == Qt::ToolTipRole) return plain_tooltip(to_qt(line(index.row()).text));
    return {};
  }

 private:
  std::vector<const MoveListRow*> lines_;
};

namespace {

/// Cuts `text` short where its second line ends.
QString in_two_lines(const QString& text, const QFont& font, double width) {
  QTextLayout layout(text, font);
  layout.beginLayout();
  QTextLine first = layout.createLine();
  first.setLineWidth(width);
  layout.endLayout();
  const int wrap = first.textLength();
  return text.left(wrap) + QFontMetricsF(font).elidedText(text.mid(wrap), Qt::ElideRight, width);
}

class MovePainter : public QStyledItemDelegate {
 public:
  MovePainter(MoveModel& model, const ViewerModel& viewer)
      : QStyledItemDelegate(&model), model_(model), viewer_(viewer) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const MoveListRow& line = model_.line(index.row());
    const QRectF row = option.rect;
    painter->save();
    if (line.step == viewer_.step()) {
      painter->fillRect(row, faded(theme().accent, 0.16));
      painter->fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), theme().accent);
    }
    const double number_width = 8 + 7.5 * static_cast<double>(QString::number(viewer_.last_step()).size());
    if (index.row() == 0 || model_.line(index.row() - 1).step != line.step) {
      painter->fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 1)), faded(theme().outline, 0.5));
      draw_label(*painter, {row.left(), row.top(), number_width, row.height()}, QString::number(line.step),
                 {.pixels = 11, .color = theme().muted, .alignment = Qt::AlignRight});
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
      painter->setPen(theme().accent);
      painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    const bool to_come = line.step > viewer_.step();
    painter->setOpacity(to_come ? 0.65 : 1);
    if (line.seat)
      draw_seat_badge(*painter, square_around({row.left() + number_width + 14, row.center().y()}, 15), *line.seat);
    if (line.is_marked())
      draw_marker(*painter, square_around({row.right() - 11, row.center().y()}, 12), marker_of(line), line.seat);

    const QRectF words = row.adjusted(number_width + 27, 1, line.is_marked() ? -20 : -4, -1);
    const QFont font = font_of_size(12);
    painter->setFont(font);
    painter->setPen(line.kind == MoveListRow::Kind::refusal ? theme().warning : theme().text);
    // Measuring costs as much as drawing, so short texts skip it.
    QString text = to_qt(line.text);
    if (static_cast<double>(text.size()) * 8 > words.width()) text = in_two_lines(text, font, words.width());
    painter->drawText(words, Qt::AlignVCenter | Qt::TextWordWrap, text);
    painter->restore();
  }

 private:
  const MoveModel& model_;
  const ViewerModel& viewer_;
};

}  // namespace

MovesPanel::MovesPanel(ViewerModel& viewer)
    : Panel(viewer),
      model_(new MoveModel(this)),
      search_(make_line_edit(tr("Search the moves"), "move_search", tr("Search"))),
      seat_box_(make_choice_box(tr("Whose moves"), "move_seat")),
      view_(named(new QTableView, "moves", tr("Moves"))),
      empty_note_(wrapped_label({}, "muted")) {
  search_->setClearButtonEnabled(true);
  seat_box_->addItem(tr("All seats"));
  for (const Seat seat : SeatSet::first(viewer.match().seats())) {
    seat_box_->addItem(seat_icon(seat), viewer.seat_name(seat));
  }
  // A table, because its rows of one height cost nothing to lay out however many there are.
  view_->setModel(model_);
  view_->setItemDelegate(new MovePainter(*model_, viewer));
  view_->setFrameShape(QFrame::NoFrame);
  view_->setShowGrid(false);
  view_->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
  view_->setTabKeyNavigation(false);
  view_->setSelectionMode(QAbstractItemView::NoSelection);
  view_->horizontalHeader()->hide();
  view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  view_->verticalHeader()->hide();
  view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  view_->verticalHeader()->setDefaultSectionSize(33);

  setLayout(vbox({hbox({{search_, 1}, seat_box_}), empty_note_, {view_, 1}}, kByStyle, {6, 8, 6, 6}));

  const auto pick = [this](const QModelIndex& index) {
    if (picking_ || !index.isValid()) return;
    picking_ = true;
    emit picked();
    viewer_.move_to(model_->line(index.row()).step);
    picking_ = false;
  };
  connect(view_, &QTableView::pressed, this, pick);
  connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, pick);
  connect(search_, &QLineEdit::textChanged, this, &MovesPanel::filter);
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    if (model_->rowCount() == 0) return;
    emit picked();
    viewer_.seek(model_->line(model_->rows_before(viewer_.step() + 1) % model_->rowCount()).step);
  });
  connect(seat_box_, &QComboBox::currentIndexChanged, this, &MovesPanel::filter);
  connect(&viewer, &ViewerModel::moves_changed, this, &MovesPanel::filter);
  filter();
}

void MovesPanel::start_search() {
  search_->setFocus();
  search_->selectAll();
}

void MovesPanel::filter() {
  const MoveList& move_list = viewer_.move_list();
  const int seat = seat_box_->currentIndex() - 1;
  model_->show(move_list, search_->text().trimmed(), seat < 0 ? std::nullopt : std::optional(static_cast<Seat>(seat)));
  empty_note_->setVisible(model_->rowCount() == 0);
  const QString why_none = move_list.lines.empty() ? tr("Nothing has happened yet.") : tr("No move matches.");
  empty_note_->setText(move_list.progress.empty() ? tr("Reading the moves…") : why_none);
  layout()->activate();
  view_->doItemsLayout();  // Now, so that the scroll bar knows its range.
  invalidate();
}

void MovesPanel::refresh() {
  view_->viewport()->update();
  if (picking_ || model_->rowCount() == 0) return;
  const int last = std::max(0, model_->rows_before(viewer_.step() + 1) - 1);
  const QModelIndex first = model_->index(std::min(model_->rows_before(viewer_.step()), last));
  // With a little of what came before and of what comes next, if there is room.
  QScrollBar& bar = *view_->verticalScrollBar();
  const int top = std::min(std::max(bar.value(), last + 4 - bar.pageStep()), first.row() - 2);
  bar.setValue(top);
  picking_ = true;
  view_->setCurrentIndex(first);
  picking_ = false;
}

}  // namespace ludo
