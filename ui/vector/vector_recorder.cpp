#include "ui/vector/vector_recorder.h"

#include <fmt/compile.h>

#include <QBuffer>
#include <QPaintEngine>
#include <cmath>

#include "ui/vector/svg_syntax.h"

namespace ludo {

/// One picture in the making. Qt wants a device and its engine, and here they are the same object.
class VectorRecorder::Device final : public QPaintDevice, public QPaintEngine {
 public:
  Device(VectorRecorder& recorder, QSize size)
      : QPaintEngine(AllFeatures), recorder_(recorder), store_(recorder.store_), size_(size) {}

  Part finish() {
    close_groups(0);
    return store_.siblings(groups_.front().children);
  }

  void stamp(const QString& key, QPointF corner, double opacity, Reuse reuse, const Artist& draw) {
    auto known = recorder_.stamps_.find(key);
    if (known == recorder_.stamps_.end()) {
      const Part shapes = recorder_.record_shapes(size_, draw);
      const Part art = reuse == Reuse::copy
                           ? shapes
                           : store_.list({store_.text(R"(<use xlink:href="#)"),
                                          MarkupStore::name_of(store_.group(store_.text("<g>"), shapes))});
      known = recorder_.stamps_.emplace(key, art).first;
    }
    const std::string place =
        fmt::format(FMT_COMPILE(" transform=\"translate({} {})\"{}"), svg::number(corner.x()), svg::number(corner.y()),
                    opacity < 1 ? svg::attribute("opacity", opacity) : "");
    add(reuse == Reuse::copy ? store_.group(store_.text("<g" + place + '>'), known->second)
                             : store_.list({known->second, store_.text('"' + place + "/>")}),
        QTransform());
  }

  QPaintEngine* paintEngine() const override { return const_cast<Device*>(this); }
  Type type() const override { return User; }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }

  // The rest of the state is read when something is drawn.
  void updateState(const QPaintEngineState& changed) override {
    if (changed.state() & (DirtyClipPath | DirtyClipRegion)) {
      if (changed.clipOperation() != Qt::IntersectClip) clips_.clear();
      QPainterPath outline;
      if (changed.state() & DirtyClipRegion) outline.addRegion(changed.clipRegion());
      if (changed.state() & DirtyClipPath) outline = changed.clipPath();
      if (changed.clipOperation() != Qt::NoClip) clips_.push_back(clip_tag(changed.transform().map(outline)));
    }
  }

  void drawPath(const QPainterPath& path) override { add_path(path, state->brush()); }

  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    QPainterPath path;
    path.addPolygon(QList(points, points + count));
    path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    if (mode != PolylineMode) path.closeSubpath();
    add_path(path, mode == PolylineMode ? QBrush() : state->brush());
  }

  void drawTextItem(const QPointF& start, const QTextItem& item) override {
    const QString words = item.text();
    if (words.trimmed().isEmpty()) return;
    // The length keeps the layout where the reader has another font.
    const std::string content = fmt::format(FMT_COMPILE("{} lengthAdjust=\"spacingAndGlyphs\">{}</text>"),
                                            svg::attribute("textLength", item.width(), 1), svg::escaped_text(words));
    add(store_.list({store_.text(R"(<text xml:space="preserve")" + svg::font_attributes(item.font())),
                     paint("fill", state->pen().brush()),
                     store_.text(svg::attribute("x", start.x(), 1) + svg::attribute("y", start.y(), 1)),
                     store_.text(content)}),
        state->transform());
  }

  void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& source) override {
    QBuffer png;
    pixmap.copy(source.toRect()).save(&png, "PNG");
    const std::string start =
        fmt::format(R"(<image preserveAspectRatio="none"{}{}{}{}{} xlink:href="data:image/png;base64,)",
                    svg::attribute("x", area.x()), svg::attribute("y", area.y()), svg::attribute("width", area.width()),
                    svg::attribute("height", area.height()), svg::attribute("opacity", state->opacity()));
    add(store_.list({store_.text(start), store_.text(png.data().toBase64().toStdString() + "\"/>")}),
        state->transform());
  }

 protected:
  int metric(PaintDeviceMetric metric) const override {
    constexpr int kDotsPerInch = 96;
    if (metric == PdmWidth) return size_.width();
    if (metric == PdmHeight) return size_.height();
    if (metric >= PdmDpiX && metric <= PdmPhysicalDpiY) return kDotsPerInch;
    if (metric == PdmDepth) return 32;
    return metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 1;
  }

 private:
  struct Group {
    Part start_tag = 0;
    std::vector<Part> children;
  };

  /// An unfinished `<path`.
  Part path_tag(const QPainterPath& path, int decimals) {
    const QPointF start = path.isEmpty() ? QPointF() : path.elementAt(0);
    const std::string opening = fmt::format(FMT_COMPILE("<path{} d=\"M{} {}"),
                                            path.fillRule() == Qt::WindingFill ? R"( fill-rule="nonzero")" : "",
                                            svg::number(start.x(), decimals), svg::number(start.y(), decimals));
    const std::string rest = path.isEmpty() ? "" : svg::path_after_start(path, decimals);
    return store_.list({store_.text(opening), store_.text(rest + '"')});
  }

  Part clip_tag(const QPainterPath& outline) {
    const Part clip = store_.list({store_.text("<clipPath>"), path_tag(outline, 2), store_.text("/></clipPath>")});
    return store_.list({store_.text(R"(<g clip-path="url(#)"), MarkupStore::name_of(clip), store_.text(")\">")});
  }

  Part paint(std::string_view property, const QBrush& brush) {
    if (brush.style() == Qt::NoBrush) return store_.text(fmt::format(FMT_COMPILE(" {}=\"none\""), property));
    const auto opacity_attribute = [&](double share) {
      share *= state->opacity();
      return share < 1 ? fmt::format(FMT_COMPILE(" {}-opacity=\"{}\""), property, svg::number(share, 3)) : "";
    };
    if (const std::string gradient = svg::gradient_element(brush); !gradient.empty()) {
      return store_.list({store_.text(fmt::format(R"( {}="url(#)", property)),
                          MarkupStore::name_of(store_.text(gradient)), store_.text(")\"" + opacity_attribute(1))});
    }
    const double cover = brush.color().alphaF() * (brush.style() == Qt::SolidPattern ? 1 : 0.25);
    return store_.text(
        fmt::format(FMT_COMPILE(" {}=\"{}\"{}"), property, svg::color_name(brush.color()), opacity_attribute(cover)));
  }

  void add_path(const QPainterPath& path, const QBrush& brush) {
    const QPen pen = state->pen();
    const QTransform transform = state->transform();
    const double scale = std::sqrt(std::abs(transform.determinant()));
    const bool stroked = pen.style() != Qt::NoPen;
    if (path.isEmpty() || scale == 0 || (!stroked && brush.style() == Qt::NoBrush)) return;
    const int decimals = scale <= 1 ? 1 : scale <= 10 ? 2 : 4;  // A tenth of a pixel at worst.
    const Part end =
        store_.text(state->renderHints() & QPainter::Antialiasing ? "/>" : R"( shape-rendering="crispEdges"/>)");
    const Part style = stroked ? store_.list({paint("fill", brush), paint("stroke", pen.brush()),
                                              store_.text(svg::stroke_attributes(pen, scale)), end})
                               : store_.list({paint("fill", brush), end});
    add(store_.list({path_tag(path, decimals), style}), transform);
  }

  /// Elements in a row that share their clips and their transform share their groups, so that a figure is the same
  /// part wherever it stands.
  void add(Part element, const QTransform& transform) {
    start_tags_.clear();
    // This is how Qt keeps a child widget within its edges.
    if (const QRect edges = systemClip().boundingRect(); edges.isValid() && edges != QRect({}, size_)) {
      if (std::exchange(edges_, edges) != edges) {
        QPainterPath outline;
        outline.addRect(edges);
        edges_tag_ = clip_tag(outline);
      }
      start_tags_.push_back(edges_tag_);
    }
    if (state->isClipEnabled()) start_tags_.insert(start_tags_.end(), clips_.begin(), clips_.end());
    if (!transform.isIdentity()) {
      if (std::exchange(transform_, transform) != transform) {
        transform_tag_ = store_.text("<g" + svg::transform_attribute("transform", transform) + '>');
      }
      start_tags_.push_back(transform_tag_);
    }
    const auto first_new =
        std::ranges::mismatch(start_tags_, std::span(groups_).subspan(1), {}, {}, &Group::start_tag).in1;
    close_groups(first_new - start_tags_.begin());
    for (const Part tag : std::span(first_new, start_tags_.end())) groups_.push_back({tag, {}});
    groups_.back().children.push_back(element);
  }

  void close_groups(std::size_t kept) {
    while (groups_.size() > kept + 1) {
      const Part group = store_.group(groups_.back().start_tag, store_.siblings(groups_.back().children));
      groups_.pop_back();
      groups_.back().children.push_back(group);
    }
  }

  VectorRecorder& recorder_;
  MarkupStore& store_;
  QSize size_;
  std::vector<Group> groups_{Group()};  // The picture, and then the groups that are open.
  std::vector<Part> clips_;
  // What add() last worked out, which seldom changes.
  std::vector<Part> start_tags_;
  QRect edges_;
  Part edges_tag_ = 0;
  QTransform transform_;
  Part transform_tag_ = 0;
};

VectorRecorder::Part VectorRecorder::record_shapes(QSize size, const Artist& draw) {
  Device device(*this, size);
  QPainter painter(&device);
  draw(painter);
  painter.end();
  return device.finish();
}

VectorRecorder::Part VectorRecorder::record(QSize size, const Artist& draw) {
  // Of the fonts that most machines have, Verdana is the nearest to the boards' own.
  return store_.group(store_.text(R"(<g font-family="DejaVu Sans, Verdana, sans-serif" fill-rule="evenodd">)"),
                      record_shapes(size, draw));
}

void VectorRecorder::stamp(QPainter& painter, const QString& key, QPointF corner, Reuse reuse, const Artist& draw) {
  static_cast<Device*>(painter.paintEngine())->stamp(key, corner, painter.opacity(), reuse, draw);
}

bool VectorRecorder::is_recording(const QPainter& painter) {
  return painter.paintEngine()->type() == QPaintEngine::User;
}

std::string svg_document(QSize size, const QString& title, const Artist& draw) {
  MarkupStore store;
  const MarkupStore::Part picture = VectorRecorder(store).record(size, draw);
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<title>{2}</title>
{3}
</svg>
)",
                     size.width(), size.height(), svg::escaped_text(title), store.markup(picture));
}

}  // namespace ludo
