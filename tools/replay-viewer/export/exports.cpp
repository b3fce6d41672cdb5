#include "tools/replay-viewer/export/exports.h"

#include <QAbstractItemView>
#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "formats/common/csv.h"
#include "tools/replay-viewer/player/replay_board_view.h"
#include "ui/vector/vector_recorder.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr QSize kPictureSize(1200, 800);
constexpr int kPngScale = 2;

std::string export_ending(const std::filesystem::path& file) {
  return ascii_lower(file.extension().string());
}

Bytes position_picture(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint, bool as_svg) {
  const std::unique_ptr<Board> board(make_watching_board(timeline));
  board->resize(kPictureSize);
  board->show_scene(timeline.match_at(step)->scene(viewpoint));
  // A list wraps its lines again once it knows of its scroll bar, which on screen happens a moment later.
  for (QAbstractItemView* list : board->findChildren<QAbstractItemView*>()) {
    board->grab(QRect(0, 0, 1, 1));
    list->doItemsLayout();
  }
  const auto draw = [&](QPainter& painter) {
    painter.fillRect(board->rect(), theme().window);
    board->render(&painter, {}, {}, QWidget::DrawChildren);
  };
  if (as_svg) return svg_document(kPictureSize, to_qt(timeline.game().name), draw);

  QImage picture(kPictureSize * kPngScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kPngScale);
  QPainter painter(&picture);
  draw(painter);
  painter.end();
  QBuffer bytes;
  picture.save(&bytes, "PNG");
  return bytes.data().toStdString();
}

struct ExportedMove {
  std::uint32_t step;
  std::optional<Seat> seat;
  std::string kind;
  std::string text;
};

/// Each step's orders, then what came of them.
std::vector<ExportedMove> moves_seen(const Timeline& timeline, Viewpoint viewpoint) {
  constexpr std::array kKindNames{"event", "refusal", "chat", "presence", "desync"};
  MoveList move_list = translated_move_list(timeline, viewpoint);
  std::vector<ExportedMove> moves;
  auto line = move_list.lines.begin();
  for (std::uint32_t step = 0; step <= timeline.steps(); ++step) {
    for (OrderText& order : orders_seen(timeline, step, viewpoint)) {
      if (order.origin != Origin::idle) moves.push_back({step, order.seat, "order", std::move(order.words)});
    }
    for (; line != move_list.lines.end() && line->step == step; ++line) {
      moves.push_back({step, line->seat, kKindNames.at(static_cast<std::size_t>(line->kind)), std::move(line->text)});
    }
  }
  return moves;
}

Bytes moves_as_csv(const Timeline& timeline, Viewpoint viewpoint) {
  Bytes text = "\xEF\xBB\xBF";  // Without this mark, spreadsheets misread names outside ASCII.
  text += csv_row({"step", "seat", "name", "kind", "text"});
  for (const ExportedMove& move : moves_seen(timeline, viewpoint)) {
    text += csv_row({std::to_string(move.step), move.seat ? std::to_string(*move.seat) : "",
                     move.seat ? timeline.header().seats.at(*move.seat).name : "", move.kind, move.text});
  }
  return text;
}

Bytes moves_as_json(const Timeline& timeline, Viewpoint viewpoint) {
  QJsonArray names;
  for (const SeatInfo& seat : timeline.header().seats) names << to_qt(seat.name);
  QJsonArray moves;
  for (const ExportedMove& move : moves_seen(timeline, viewpoint)) {
    moves << QJsonObject{{"step", qint64{move.step}},
                         {"seat", move.seat ? QJsonValue(int{*move.seat}) : QJsonValue()},
                         {"kind", to_qt(move.kind)},
                         {"text", to_qt(move.text)}};
  }
  const QJsonValue seatless = viewpoint.sees_all() ? "all" : "spectator";
  const QJsonObject whole{{"game", to_qt(timeline.game().name)},
                          {"verdict", to_qt(std::string(verdict_name(timeline.verification().verdict)))},
                          {"view", viewpoint.is_seat() ? QJsonValue(int{viewpoint.seat}) : seatless},
                          {"seats", names},
                          {"steps", qint64{timeline.steps()}},
                          {"moves", moves}};
  return QJsonDocument(whole).toJson().toStdString();
}

}  // namespace

Result<void> check_export_name(const std::filesystem::path& file) {
  const std::string ending = export_ending(file);
  if (ending == ".png" || ending == ".svg" || ending == ".csv" || ending == ".json") return {};
  return Error("%1 must end in .png or .svg for the position, or in .csv or .json for the moves", file.string());
}

Result<void> export_file(const std::filesystem::path& file, const Timeline& timeline, std::uint32_t step,
                         Viewpoint viewpoint) {
  LUDO_TRY(check_export_name(file));
  viewpoint = timeline.permitted(viewpoint);
  const std::string ending = export_ending(file);
  if (ending == ".csv") return replace_file(file, moves_as_csv(timeline, viewpoint));
  if (ending == ".json") return replace_file(file, moves_as_json(timeline, viewpoint));
  return replace_file(file, position_picture(timeline, step, viewpoint, ending == ".svg"));
}

}  // namespace ludo
