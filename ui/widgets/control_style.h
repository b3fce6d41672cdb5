#pragma once

#include <QProxyStyle>

namespace ludo {

/// Fusion, with tick boxes, drop-down lists and spin boxes drawn in the theme. A style sheet could do that only with
/// picture files.
class ControlStyle : public QProxyStyle {
 public:
  ControlStyle() : QProxyStyle("Fusion") {}

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                         const QWidget* widget) const override;
  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
  QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                       const QWidget* widget) const override;
  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
  void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                          const QWidget* widget) const override;
};

}  // namespace ludo
