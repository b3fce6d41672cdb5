#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "core/rules/rules.h"
#include "core/serialize/byte_archive.h"

namespace ludo {

/// Draws one game's scenes and turns clicks and keys into orders. It knows no network and no state.
///
/// What a board draws is a function of the scene and of progress(), so that the client and the viewer can skip, slow
/// or reverse any animation. It is not painted, and gets no input, before its first scene.
class Board : public QWidget {
  Q_OBJECT

 public:
  enum class Motion : std::uint8_t { none, forwards, backwards };

  explicit Board(QWidget* parent = nullptr);

  void set_seat_names(std::vector<std::string> names);
  /// The match's result, as MatchState::standings() gives it.
  void set_standings(std::vector<Standing> standings) { standings_ = std::move(standings); }
  /// What plans() gave when this match was last on screen. Call it before the first scene.
  void set_plans(std::vector<Bytes> plans) { plans_ = std::move(plans); }
  /// Nobody plays on this board, so it calls no seat "you", and a hint is a review's better order.
  void set_replay() { is_replay_ = true; }
  /// Going backwards, the animation ends on the position before the scene's step.
  void show_scene(Scene scene, Motion motion = Motion::none);
  /// Whether the seat whose view is shown may give an order now. Giving one turns this off, except in real time.
  void set_accepts_orders(bool accepts);
  /// Shows an order as advice for the seat whose view is shown, until the next scene.
  void show_hint(Bytes order);
  /// The turn's time is about to run out: gives whatever the person has prepared and not yet sent.
  virtual void give_draft() {}
  /// Orders of this turn that the board shows as played but has not given yet. A hint goes on from them.
  virtual std::vector<Bytes> rehearsed_orders() const { return {}; }
  /// 1 is the pace of play.
  void set_speed(double speed) { speed_ = speed; }
  /// In real time, the length of a tick: orders are then accepted at any moment.
  void set_tick_ms(int tick_ms) { tick_ms_ = tick_ms; }

  bool is_animating() const { return animation_.state() == QAbstractAnimation::Running; }
  void finish_animation();
  /// Stops the scene's animation at a point from 0 to 1.
  void hold_animation(double progress);

  /// The position alone, without names or controls: for a map picker or a game's tile. It needs a scene, and a
  /// painter of its own that antialiases.
  virtual void paint_thumbnail(QPainter& painter, const QRectF& area) const = 0;

  bool has_scene() const { return scene_.content.has_value(); }
  const Scene& scene() const { return scene_; }
  bool accepts_orders() const { return accepts_orders_; }
  /// Whether it has ever accepted orders. Until then it needs no controls for them, and leaves the keys alone.
  bool has_played() const { return has_played_; }
  /// Whether the person at the board has that seat, and is shown its view.
  bool is_own(Seat seat) const { return !is_replay_ && scene_.viewpoint == Viewpoint::of(seat); }
  QString seat_name(Seat seat) const;
  const std::vector<std::string>& seat_names() const { return seat_names_; }
  /// From 0, the position before the step, to 1, the position after it.
  double progress() const { return progress_; }
  bool is_at_rest() const { return progress_ >= 1; }
  int tick_ms() const { return tick_ms_; }
  /// Who won, drew or lost. Ask only about a position in which the game is over.
  SeatSet seats_with(Outcome outcome) const { return ludo::seats_with(standings_, outcome); }

  /// By seat, what people have prepared for later steps, such as standing orders. The bytes mean something to the
  /// board alone, which must check them against the view. They are saved, and never leave this machine.
  const std::vector<Bytes>& plans() const { return plans_; }
  ByteView plan_of(Seat seat) const { return seat < plans_.size() ? ByteView(plans_[seat]) : ByteView(); }
  void keep_plan(Seat seat, const Bytes& plan);

  const std::optional<Bytes>& hint() const { return hint_; }
  /// The hint's caption, alone and before some advice.
  QString hint_title() const;
  QString hint_line(const QString& advice) const;
  void drop_hint() { hint_.reset(); }
  void give_order(const Bytes& order);
  /// What the person is doing has changed: repaints, and tells a screen reader.
  void redraw();

 signals:
  void order_given(const ludo::Bytes& order);
  void plans_changed();
  /// Only after an animation that really ran; see is_animating().
  void animation_finished();

 protected:
  /// How long the scene's step takes to show, at speed 1.
  virtual int animation_ms() const = 0;
  /// The scene is of another step or viewpoint than the last: forget what was chosen for that one.
  virtual void begin_scene() {}
  /// The scene, the hint, the size or accepts_orders() has changed, or an animation has ended: bring any controls up
  /// to date.
  virtual void refresh() {}
  /// What a screen reader says about the board as it stands.
  virtual QString description() const { return {}; }

  bool event(QEvent* event) override;

 private:
  void show_changes();

  Scene scene_;
  std::vector<std::string> seat_names_;
  std::vector<Standing> standings_;
  std::vector<Bytes> plans_;
  std::optional<Bytes> hint_;
  QVariantAnimation animation_;
  double progress_ = 1;
  double speed_ = 1;
  int tick_ms_ = 0;
  bool accepts_orders_ = false;
  bool has_played_ = false;
  bool is_replay_ = false;
};

/// A board with its game's types.
template <class G>
class BoardOf : public Board {
 public:
  using Board::Board;
  using DrawnRules = G;

  // Only once has_scene().
  const typename G::View& view() const { return content().view; }
  const typename G::View& view_before() const { return content().before; }
  const std::vector<typename G::Event>& events() const { return content().events; }

  std::optional<typename G::Order> hinted() const {
    if (!hint()) return std::nullopt;
    const Result<typename G::Order> order = decode<typename G::Order>(*hint());
    return order ? std::optional(*order) : std::nullopt;
  }
  void give(const typename G::Order& order) { give_order(encode(order)); }

 private:
  const SceneOf<G>& content() const { return std::any_cast<const SceneOf<G>&>(scene().content); }
};

/// The board reads the scenes of these rules, and gives their orders.
template <class B, class G>
concept BoardFor = std::same_as<SceneOf<typename B::DrawnRules>, SceneOf<G>> &&
                   std::same_as<typename B::DrawnRules::Order, typename G::Order>;

/// `Boards` names a board for each version of the rules, so that a new version does not compile without one.
template <class... Boards, class... G>
  requires(sizeof...(Boards) == sizeof...(G)) && (BoardFor<Boards, G> && ...)
Board* new_board(VersionList<G...> /*versions*/, const Game& game, QWidget* parent) {
  Board* board = nullptr;
  int version = 0;
  ((board = ++version == game.rules_version ? new Boards(parent) : board), ...);
  return board;
}

/// Each game defines `NAME::make_board(game, parent)`, with new_board().
Board* make_board(const Game& game, QWidget* parent = nullptr);

}  // namespace ludo
