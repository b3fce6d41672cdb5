#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "ui/boards/galax/labels.h"
#include "ui/boards/galax/plan.h"
#include "ui/boards/galax/step_animation.h"

namespace ludo::galax {

/// What the map shows besides the galaxy itself.
struct MapMarks {
  std::optional<StarId> cursor;
  std::optional<StarId> origin;       // The star from which a fleet is about to leave,
  std::optional<QPointF> dragged_to;  // and the point to which the mouse has dragged it.
  std::vector<Plan::Line> orders;
  std::optional<int> chosen_order;
  std::vector<Send> advice;
  bool advice_leads = false;    // Enter would give it, so the tags show what it leaves.
  std::vector<StarId> battles;  // Last year's.
  QRectF covered;               // By the fleet editor.
  bool shots = false;           // Whether a battle is shown shot by shot.
};

/// The labels that were drawn, for the mouse.
struct MapLabels {
  std::vector<StarTag> tags;
  std::vector<std::pair<QRectF, int>> orders;  // With their lines.
};

/// Draws one frame of the map.
class MapPainter {
  Q_DECLARE_TR_FUNCTIONS(ludo::galax::MapPainter)

 public:
  MapPainter(QPainter& painter, const StarMap& map, const View& view, const StepAnimation& step, const MapMarks& marks);

  MapLabels paint();
  /// The stars alone, and at the start the lanes along which the first fleets will go.
  void paint_thumbnail();

 private:
  void place_darts();
  void paint_sky();
  void paint_stars();
  void paint_fleets();
  void paint_courses();
  void paint_course(const QLineF& course, const QColor& color, bool bold = false);
  void paint_ring(StarId star, const QPen& pen, double scale = 1);
  void paint_tags();
  void paint_battle(const Fought& fought, const QRectF& plate);

  void label_courses();
  std::optional<QRectF> label_course(const QLineF& course, const QStringList& wordings, const QColor& color);
  void label_reach();
  void label_fleets(bool pressing);
  void label_sightings();
  QSizeF note_size(const QString& text) const;
  /// Small words, at the first of `centres` that is free.
  bool note(const QString& text, const QColor& color, const std::vector<QPointF>& centres);

  /// From the edge of one star to that of another, or to a point. It stops short of a tag or an emblem there.
  QLineF course_to(StarId from, QPointF to) const;
  QLineF course_of(const Send& send) const { return course_to(send.from, map_.centre_of(send.to)); }
  std::optional<QLineF> aimed_course() const;
  QString due(StarId from, StarId to) const;
  QRectF battle_plate(StarId star) const;
  bool is_pointed_at(const Fleet& fleet) const { return marks_.cursor == fleet.from || marks_.cursor == fleet.to; }
  double dart_length() const { return 0.8 * map_.radius() + 4 * map_.unit(); }
  double note_pixels() const { return std::max(9.0, std::round(0.82 * map_.pixels())); }

  QPainter& painter_;
  const StarMap& map_;
  const View& view_;
  const StepAnimation& step_;
  const MapMarks& marks_;
  std::vector<StarView> stars_;  // Less the ships that the orders take away.
  LabelSpace room_;
  MapLabels labels_;
  std::vector<QLineF> flights_;  // For each fleet, from where it is to where it lands.
};

}  // namespace ludo::galax
