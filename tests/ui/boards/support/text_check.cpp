#include "tests/ui/boards/support/text_check.h"

#include <QAbstractScrollArea>
#include <QFile>
#include <QPaintEngine>
#include <QPainter>

#include "tests/support/support.h"

namespace ludo {
namespace {

struct PaintedText {
  QString words;
  QRectF ink;
  QRectF clip;
};

/// Draws nothing, and notes where each text would be.
class TextSurvey final : public QPaintDevice, public QPaintEngine {
 public:
  explicit TextSurvey(QWidget& widget) : QPaintEngine(AllFeatures), size_(widget.size()) {
    widget.grab(QRect(0, 0, 1, 1));  // Lets its layouts settle.
    QPainter painter(this);
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
  }

  const std::vector<PaintedText>& texts() const { return texts_; }

  void drawTextItem(const QPointF& start, const QTextItem& item) override {
    if (item.text().trimmed().isEmpty() || state->opacity() == 0) return;
    const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(start);
    QRectF clip = systemClip().isEmpty() ? QRect({}, size_) : systemClip().boundingRect();
    if (painter()->hasClipping()) clip &= state->transform().mapRect(painter()->clipBoundingRect());
    // Letters may touch, and so may their boxes.
    texts_.push_back({item.text(), state->transform().mapRect(ink).adjusted(1, 1, -1, -1).normalized(), clip});
  }

  QPaintEngine* paintEngine() const override { return const_cast<TextSurvey*>(this); }
  Type type() const override { return MaxUser; }  // User is the vector recorder.
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  void updateState(const QPaintEngineState& /*changed*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
  void drawImage(const QRectF& /*area*/, const QImage& /*image*/, const QRectF& /*source*/,
                 Qt::ImageConversionFlags /*flags*/) override {}

 protected:
  int metric(PaintDeviceMetric metric) const override {
    if (metric == PdmWidth) return size_.width();
    if (metric == PdmHeight) return size_.height();
    if (metric >= PdmDpiX && metric <= PdmPhysicalDpiY) return 96;
    if (metric == PdmDepth) return 32;
    return metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 1;
  }

 private:
  QSize size_;
  std::vector<PaintedText> texts_;
};

/// Some messages end in an ellipsis of their own. The catalogue has them all, in both languages.
bool is_cut_short(const QString& words, const std::vector<std::string>& names) {
  if (!words.endsWith(u'…')) return false;
  static const QString catalogue = [] {
    QFile file(source_folder() / "ui/translations/ludostep_fr.ts");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  }();
  if (words.size() > 1 && catalogue.contains(words.right(12) + '<')) return false;
  return std::ranges::none_of(
      names, [&](const std::string& name) { return QString::fromStdString(name).startsWith(words.chopped(1)); });
}

bool can_scroll_to(const QWidget& widget, const PaintedText& text) {
  for (const QWidget* under = widget.childAt(text.clip.center().toPoint()); under != nullptr && under != &widget;
       under = under->parentWidget()) {
    const auto* const list = qobject_cast<const QAbstractScrollArea*>(under);
    if (list != nullptr && list->rect().translated(list->mapTo(&widget, QPoint())).contains(text.clip.toRect()))
      return true;
  }
  return false;
}

bool is_shadow_of(const PaintedText& one, const PaintedText& other) {
  return one.words == other.words && (one.ink.topLeft() - other.ink.topLeft()).manhattanLength() <= 6;
}

std::string quoted_at(const PaintedText& text) {
  return QString("\"%1\" at (%2, %3)")
      .arg(text.words, QString::number(qRound(text.ink.x())), QString::number(qRound(text.ink.y())))
      .toStdString();
}

}  // namespace

std::vector<std::string> text_faults(QWidget& widget, const std::vector<std::string>& names) {
  const TextSurvey survey(widget);
  std::vector<std::string> faults;
  std::vector<PaintedText> earlier;
  for (const PaintedText& text : survey.texts()) {
    // A map may leave out whatever is beyond its own edge, but the board may not.
    if (!text.clip.intersects(text.ink) && text.clip != QRectF(widget.rect())) continue;
    if (!text.clip.contains(text.ink.topLeft()) || !text.clip.contains(text.ink.bottomRight())) {
      if (!can_scroll_to(widget, text)) faults.push_back(quoted_at(text) + " crosses an edge");
    }
    if (is_cut_short(text.words, names)) faults.push_back(quoted_at(text) + " is cut short");
    for (const PaintedText& other : earlier) {
      if ((text.ink & text.clip).intersects(other.ink & other.clip) && !is_shadow_of(text, other))
        faults.push_back(quoted_at(text) + " overlaps " + quoted_at(other));
    }
    earlier.push_back(text);
  }
  return faults;
}

QStringList painted_texts(QWidget& widget) {
  const TextSurvey survey(widget);
  QStringList words;
  for (const PaintedText& text : survey.texts()) words << text.words;
  return words;
}

}  // namespace ludo
