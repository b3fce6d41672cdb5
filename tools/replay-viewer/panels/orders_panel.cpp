#include "tools/replay-viewer/panels/orders_panel.h"

#include <QTextEdit>

#include "ui/app/stored_words.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr std::size_t kLogLinesShownMax = 200;

/// Adds paragraphs of plain text to a document.
class Paragraphs {
 public:
  explicit Paragraphs(QTextDocument* document) : cursor_(document) { cursor_.beginEditBlock(); }
  ~Paragraphs() { cursor_.endEditBlock(); }

  void heading(const QString& text) { add(text, font_of_size(13, true), theme().text, 12); }
  void line(const QString& text, const QColor& color) { add(text, font_of_size(12), color, 3); }
  void code(const QString& text, const QColor& color) {
    QFont font = font_of_size(12);
    font.setFamily("DejaVu Sans Mono");
    add(text, font, color, 2);
  }

 private:
  void add(const QString& text, const QFont& font, const QColor& color, double gap) {
    QTextCharFormat letters;
    letters.setFont(font);
    letters.setForeground(color);
    QTextBlockFormat block;
    block.setTopMargin(gap);
    if (!cursor_.atStart()) cursor_.insertBlock(block);
    cursor_.insertText(text, letters);
  }

  QTextCursor cursor_;
};

QString origin_remark(Origin origin) {
  switch (origin) {
    case Origin::timed_out:
      return OrdersPanel::tr("Given when time ran out.");
    case Origin::stand_in:
      return OrdersPanel::tr("Given by a stand-in.");
    case Origin::substitute:
      return OrdersPanel::tr("Given by another player than the one who started in this seat.");
    case Origin::forfeit:
      return OrdersPanel::tr("Played in place of an order that was locked in but not allowed.");
    case Origin::idle:
      return OrdersPanel::tr("Nothing was given in this tick.");
    case Origin::inherited:
      return OrdersPanel::tr("Copied from the match that this one branches from.");
    default:
      return {};
  }
}

void write_bot_log(Paragraphs& page, std::span<const BotLogLine> lines, const std::filesystem::path& file) {
  std::size_t logged = 0;
  for (const BotLogLine& line : lines) {
    // Refusals matter most, so a flood of the program's own words does not crowd them out.
    if (line.kind == BotLogLine::Kind::log) {
      if (++logged <= kLogLinesShownMax) page.code(to_qt(line.text), theme().muted);
    } else {
      const bool refused = line.kind == BotLogLine::Kind::refused;
      page.line(refused ? OrdersPanel::tr("Refused: %1").arg(to_qt(line.text))
                        : OrdersPanel::tr("Referee: %1").arg(to_qt(line.text)),
                theme().danger);
    }
  }
  if (logged > kLogLinesShownMax) {
    page.line(OrdersPanel::tr("More lines in %1: %2")
                  .arg(to_qt(file.filename()), QString::number(logged - kLogLinesShownMax)),
              theme().muted);
  }
}

}  // namespace

OrdersPanel::OrdersPanel(ViewerModel& viewer)
    : Panel(viewer), text_(named(new QTextEdit, "orders", tr("Orders and logs of this step"))) {
  text_->setReadOnly(true);
  text_->setUndoRedoEnabled(false);
  text_->setFrameShape(QFrame::NoFrame);
  setLayout(vbox({text_}, kByStyle, {6, 6, 6, 6}));
}

void OrdersPanel::refresh() {
  const OpenedReplay& replay = viewer_.replay();
  const Timeline& timeline = replay.timeline;
  const std::uint32_t step = viewer_.step();
  const Viewpoint viewpoint = viewer_.viewpoint();
  const std::vector<OrderText> orders = orders_seen(timeline, step, viewpoint);
  const bool played = step >= 1 && step <= timeline.steps();
  const std::vector<MoveLine> notes = played ? viewer_.match().move_lines(viewpoint) : std::vector<MoveLine>();

  text_->clear();
  Paragraphs page(text_->document());
  page.line(played ? tr("Step %1 took %2 ms.").arg(step).arg(timeline.step(step).elapsed_ms)
                   : tr("Go to a step to see its orders, what was refused, and what programs logged."),
            theme().muted);
  for (const Seat seat : SeatSet::first(viewer_.match().seats())) {
    if (!sees_orders_of(timeline.game(), viewpoint, seat)) continue;
    const auto order = std::ranges::find(orders, seat, &OrderText::seat);
    const std::span<const BotLogLine> log = lines_of_step(replay.bot_logs[seat], step);
    if (order == orders.end() && log.empty()) continue;
    page.heading(tr("%1 (%2)").arg(viewer_.seat_name(seat), player_title(timeline.header().seats[seat].player)));
    if (order != orders.end()) {
      page.code(to_qt(order->words), theme().text);
      if (const QString remark = origin_remark(order->origin); !remark.isEmpty()) page.line(remark, theme().muted);
    }
    for (const MoveLine& note : notes) {
      if (!note.refusal || note.seat.value_or(seat) != seat) continue;
      page.line(display(note.text, timeline.header().seat_names()), theme().warning);
    }
    write_bot_log(page, log, bot_log_path(replay.path, seat));
  }
  if (played && !sees_whole_state(timeline.game(), viewpoint)) {
    page.line(tr("Other seats' orders and logs are hidden in this view."), theme().muted);
  }
}

}  // namespace ludo
