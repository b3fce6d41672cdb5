#include "ui/widgets/control_style.h"

#include <QPainter>
#include <QStyleOption>

#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr int kTextInset = 4;

/// `direction` is 1 for down and -1 for up.
void draw_chevron(QPainter& painter, QPointF centre, int direction, bool enabled) {
  painter.setPen(QPen(enabled ? theme().muted : theme().outline, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const QPointF tip(0, 1.75 * direction);
  painter.drawPolyline(QPolygonF({centre - tip - QPointF(3.5, 0), centre + tip, centre - tip + QPointF(3.5, 0)}));
}

}  // namespace

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                     const QWidget* widget) const {
  const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
  return type == CT_ComboBox || type == CT_SpinBox ? QSize(usual.width() + 2 * kTextInset, qMax(usual.height(), 28))
                                                   : usual;
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
  if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) return 18;
  return QProxyStyle::pixelMetric(metric, option, widget);
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                   const QWidget* widget) const {
  const bool text = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                    (control == CC_SpinBox && part == SC_SpinBoxEditField);
  return QProxyStyle::subControlRect(control, option, part, widget).adjusted(text ? kTextInset : 0, 0, 0, 0);
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
  if (element != PE_IndicatorCheckBox) return QProxyStyle::drawPrimitive(element, option, painter, widget);
  const bool ticked = option->state.testFlag(State_On);
  const QRectF box = QRectF(option->rect).adjusted(1, 1, -1, -1);
  const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  painter->setPen(option->state.testFlag(State_HasFocus) ? QPen(theme().text, 2)
                                                         : QPen(ticked ? theme().accent : theme().muted));
  painter->setBrush(ticked ? theme().accent : theme().window);
  painter->drawRoundedRect(box, 4, 4);
  painter->setPen(QPen(theme().on_accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (ticked) painter->drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.72), at(0.77, 0.3)}));
  painter->restore();
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                      const QWidget* widget) const {
  const auto* const spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
  if (control != CC_ComboBox && spin == nullptr)
    return QProxyStyle::drawComplexControl(control, option, painter, widget);
  const bool enabled = option->state.testFlag(State_Enabled);
  const auto centre_of = [&](SubControl part) {
    return QRectF(subControlRect(control, option, part, widget)).center() - QPointF(1, 0);
  };
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  painter->setPen(enabled && option->state.testAnyFlags(State_HasFocus | State_MouseOver) ? theme().accent
                                                                                          : theme().outline);
  painter->setBrush(spin != nullptr ? option->palette.base() : theme().raised);
  painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
  if (spin == nullptr) {
    draw_chevron(*painter, centre_of(SC_ComboBoxArrow), 1, enabled);
  } else if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
    draw_chevron(*painter, centre_of(SC_SpinBoxUp), -1, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
    draw_chevron(*painter, centre_of(SC_SpinBoxDown), 1, spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
  }
  painter->restore();
}

}  // namespace ludo
