#pragma once

#include "ui/boards/zelfa/field_painter.h"

namespace ludo::zelfa {

/// Plays a step's events on the field.
class StepPainter {
  Q_DECLARE_TR_FUNCTIONS(ludo::zelfa::StepPainter)

 public:
  StepPainter(FieldPainter& field, const std::vector<Event>& events, double progress)
      : field_(field), events_(events), progress_(progress) {}

  static int duration_ms(const std::vector<Event>& events);
  /// From when the panels show the position after the step.
  static constexpr double kImpact = 0.35;

  /// The characters and whatever flies between them.
  void paint(const State& before, const State& after);
  /// Damage, healing and blocks, which stay until the next step.
  void paint_numbers(const State& state);

 private:
  void animate(Piece& piece, const Event& event, const State& before, const State& after) const;
  void paint_attack(const Event& event, const Character& attacker);
  void paint_glow(QPointF centre, double radius, const QColor& color);
  void paint_sparks(QPointF centre, Symbol symbol, const QColor& color);

  FieldPainter& field_;
  const std::vector<Event>& events_;
  double progress_;
};

}  // namespace ludo::zelfa
