#pragma once

#include "ui/boards/cassebloc/controller.h"
#include "ui/boards/cassebloc/step_animation.h"

namespace ludo::cassebloc {

class CasseBlocBoard final : public BoardOf<CasseBloc> {
 public:
  explicit CasseBlocBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override { controller_.give_draft(); }
  std::vector<Bytes> rehearsed_orders() const override;

  BoardLayout places() const { return controller_.places(); }
  const Draft& draft() const { return controller_.draft(); }

 protected:
  int animation_ms() const override { return animation().duration_ms(); }
  void begin_scene() override;
  void refresh() override { controller_.refresh(); }
  QString description() const override;
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  /// The line under the map.
  struct Prompt {
    Text words;
    QColor color;  // Unset for words that are not pressing.
  };

  StepAnimation animation() const;
  /// The seat to play; in real time, the viewer's own; at the end, the winner.
  std::optional<Seat> featured_seat(const View& shown) const;
  /// Whether the headline calls that seat "you". It is nobody's turn on a board that takes no orders.
  bool addresses(std::optional<Seat> seat) const;
  Prompt prompt() const;
  /// What the person should know of the bombs before ending the turn; empty if they are safe.
  Text warning() const;
  void paint_hint(QPainter& painter, const FieldGrid& geometry) const;

  Controller controller_;
  std::uint32_t last_step_ = 0;
  std::optional<Seat> last_seat_;
  std::optional<Item> last_item_;
  std::vector<Cue<Event>> carried_;
  std::vector<Cue<Event>> left_over_;
};

}  // namespace ludo::cassebloc
