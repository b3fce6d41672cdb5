#pragma once

#include "ui/boards/board.h"
#include "ui/boards/regatta/deck_view.h"
#include "ui/boards/regatta/helm_bar.h"
#include "ui/boards/regatta/logbook.h"
#include "ui/boards/regatta/sea_view.h"
#include "ui/boards/regatta/standings_bar.h"

namespace ludo::regatta {

/// The sea, with the standings above, the deck and the log beside it, and the helm below. It takes the keys for all of
/// them.
class RegattaBoard final : public BoardOf<Regatta> {
  Q_OBJECT

 public:
  explicit RegattaBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override;

  StepAnimation animation() const;
  const Planner& planner() const { return planner_; }

 protected:
  int animation_ms() const override { return events().empty() ? 0 : animation().duration_ms(); }
  void refresh() override;

  void keyPressEvent(QKeyEvent* event) override;

 private:
  void watch(Seat seat);
  void show_draft();
  void commit();
  void size_parts();

  // Each says whether it took the key.
  bool camera_key(const QKeyEvent& event);
  bool sailor_key(const QKeyEvent& event);
  bool helm_key(const QKeyEvent& event);

  Planner planner_;
  QWidget* content_;  // Hidden until there is a scene.
  QWidget* side_;
  StandingsBar* standings_;
  SeaView* sea_;
  DeckView* deck_;
  SailorBar* sailor_bar_;
  Logbook* logbook_;
  HelmBar* helm_bar_;
  std::optional<Viewpoint> viewpoint_;
  Seat watched_ = 0;
  bool has_helm_ = false;
};

}  // namespace ludo::regatta
