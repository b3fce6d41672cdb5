#include "tools/replay-viewer/export/exports.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "formats/common/csv.h"
#include "tools/replay-viewer/export/offscreen_board.h"
#include "tools/replay-viewer/export/web_page.h"
#include "tools/replay-viewer/model/viewer_model.h"
#include "ui/vector/vector_recorder.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr QSize kPictureSize(1200, 800);
constexpr int kPngScale = 2;

std::string export_ending(const std::filesystem::path& file) {
  return ascii_lower(file.extension().string());
}

Bytes position_picture(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint, bool as_svg) {
  OffscreenBoard board(timeline, kPictureSize);
  board.show(timeline.match_at(step)->scene(viewpoint));
  if (as_svg) {
    return svg_document(kPictureSize, to_qt(timeline.game().name), [&](QPainter& painter) { board.paint(painter); });
  }
  QBuffer bytes;
  board.image(kPngScale).save(&bytes, "PNG");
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
  constexpr std::array kEndings{".html", ".png", ".svg", ".csv", ".json"};
  if (std::ranges::find(kEndings, export_ending(file)) != kEndings.end()) return {};
  return Error(
      "%1 must end in .html for a web page, in .png or .svg for the position, or in .csv or .json for the moves",
      file.string());
}

bool is_page_name(const std::filesystem::path& file) {
  return export_ending(file) == ".html";
}

Result<void> export_file(const std::filesystem::path& file, const OpenedReplay& replay, std::uint32_t step,
                         Viewpoint viewpoint) {
  LUDO_TRY(check_export_name(file));
  if (replay.is_preview) return Error("the replay is still being read: try again in a moment");
  const Timeline& timeline = replay.timeline;
  viewpoint = timeline.permitted(viewpoint);
  if (is_page_name(file)) {
    const Result<Bytes> page = web_page(replay, step, viewpoint);
    LUDO_TRY(page);
    return replace_file(file, *page);
  }
  const std::string ending = export_ending(file);
  if (ending == ".csv") return replace_file(file, moves_as_csv(timeline, viewpoint));
  if (ending == ".json") return replace_file(file, moves_as_json(timeline, viewpoint));
  return replace_file(file, position_picture(timeline, step, viewpoint, ending == ".svg"));
}

}  // namespace ludo
