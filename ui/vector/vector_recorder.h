#pragma once

#include <QPainter>
#include <functional>

#include "ui/vector/markup_store.h"

namespace ludo {

using Artist = std::function<void(QPainter&)>;

/// Records what a QPainter draws as SVG: paths, text, gradients, clips, opacity and transforms. A brush that SVG lacks,
/// such as a hatching, becomes a tint of its colour.
class VectorRecorder {
 public:
  using Part = MarkupStore::Part;

  explicit VectorRecorder(MarkupStore& store) : store_(store) {}

  Part record(QSize size, const Artist& draw);

  /// How art that was recorded before comes into a picture. A reference keeps the picture short, and suits art that
  /// stands in it many times.
  enum class Reuse : std::uint8_t { reference, copy };

  /// Records art once for each `key`, and from then on reuses it. `draw` works in the device's pixels, from `corner`.
  /// The painter must be one that is recording.
  static void stamp(QPainter& painter, const QString& key, QPointF corner, Reuse reuse, const Artist& draw);
  static bool is_recording(const QPainter& painter);

 private:
  class Device;

  Part record_shapes(QSize size, const Artist& draw);

  MarkupStore& store_;
  std::unordered_map<QString, Part> stamps_;
};

/// A whole SVG file.
std::string svg_document(QSize size, const QString& title, const Artist& draw);

}  // namespace ludo
