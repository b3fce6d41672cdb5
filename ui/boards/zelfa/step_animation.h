#pragma once

#include <QCoreApplication>

#include "ui/boards/cue_list.h"
#include "ui/boards/zelfa/field_painter.h"

namespace ludo::zelfa {

/// Plays a step's events on the field.
class StepAnimation : public CueList<Event> {
  Q_DECLARE_TR_FUNCTIONS(ludo::zelfa::StepAnimation)

 public:
  StepAnimation(std::span<const Event> events, double progress);

  /// From when the panels show the position after the step.
  static constexpr double kImpact = 0.35;

  /// The characters and whatever flies between them.
  void paint(FieldPainter& field, const State& before, const State& after) const;
  /// Damage, healing and blocks, which stay until the next step.
  void paint_numbers(FieldPainter& field, const State& state) const;

 private:
  void animate(FieldPainter& field, Piece& piece, const Event& event, const State& before, const State& after) const;
  void paint_attack(FieldPainter& field, const Event& event, const Character& attacker) const;
  void paint_glow(FieldPainter& field, QPointF centre, double radius, const QColor& color) const;
  void paint_sparks(FieldPainter& field, QPointF centre, Symbol symbol, const QColor& color) const;
};

}  // namespace ludo::zelfa
