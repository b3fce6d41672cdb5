#include "tools/replay-viewer/export/page_pictures.h"

#include <QJsonArray>

#include "tools/replay-viewer/export/offscreen_board.h"
#include "tools/replay-viewer/player/markers.h"
#include "tools/replay-viewer/player/trust_banner.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

QJsonObject record_boards(VectorRecorder& recorder, const Timeline& timeline, Viewpoint viewpoint,
                          std::uint32_t stride) {
  const auto record_at = [&](QSize size) {
    OffscreenBoard board(timeline, size);
    QJsonArray pictures;
    std::unique_ptr<AnyMatch> match = timeline.match_at(0);
    for (std::uint32_t step = 0;;) {
      board.show(match->scene(viewpoint));
      pictures << recorder.record(size, [&](QPainter& painter) { board.paint(painter); });
      if (step == timeline.steps()) return pictures;
      step = std::min(step + stride, timeline.steps());
      if (stride > timeline.keyframe_interval()) match = timeline.match_at(step);
      while (match->step() < step) timeline.advance(*match);
    }
  };
  return {{"wide", record_at(kWideBoard)}, {"narrow", record_at(kNarrowBoard)}};
}

QJsonObject record_theme(VectorRecorder& recorder, const Timeline& timeline) {
  constexpr QRect kIcon(0, 0, 16, 16);
  const auto icon = [&](const auto& draw, const auto&... arguments) {
    return recorder.record(kIcon.size(), [&](QPainter& painter) {
      painter.setRenderHint(QPainter::Antialiasing);
      draw(painter, kIcon, arguments...);
    });
  };
  const auto markers_of = [&](std::optional<Seat> seat) {
    QJsonArray markers;
    for (int marker = 0; marker < static_cast<int>(Marker::divergence); ++marker) {
      markers << icon(draw_marker, static_cast<Marker>(marker), seat);
    }
    return markers;
  };
  QJsonArray badges;
  QJsonArray markers;
  markers << markers_of(std::nullopt);
  for (const Seat seat : SeatSet::first(timeline.header().setup.seats)) {
    badges << icon(draw_seat_badge, seat);
    markers << markers_of(seat);
  }
  const Theme& colors = theme();
  return {{"badges", badges},
          {"markers", markers},
          {"verdict", icon(draw_verdict, timeline.verification().verdict)},
          {"colors", QJsonObject{{"window", colors.window.name()},
                                 {"panel", colors.panel.name()},
                                 {"raised", colors.raised.name()},
                                 {"outline", colors.outline.name()},
                                 {"text", colors.text.name()},
                                 {"muted", colors.muted.name()},
                                 {"accent", colors.accent.name()},
                                 {"on-accent", colors.on_accent.name()}}}};
}

}  // namespace ludo
