#pragma once

#include <QObject>
#include <map>

#include "core/games/regatta/helm.h"

namespace ludo::regatta {

enum class Gunnery : std::uint8_t { at_will, port, starboard, reload, stand_down, count };

/// Where one sailor is told to stand, and what to do there.
struct HandOrder {
  Cell cell;
  std::optional<Action::Kind> job;
  int degrees = 0;  // For the rudder or a cannon.
};

/// The captain's choices, as the controls hold them.
struct HelmSettings {
  int speed = 0;    // From 0 to speed_steps().
  int degrees = 0;  // To port.
  int sails = 0;
  bool watch = false;
  Gunnery gunnery = Gunnery::at_will;
  std::map<int, HandOrder> by_hand;  // By place in the crew.
};

/// Whether that ship, as it is now, would not survive what is forecast.
inline bool sinks(const Forecast& prediction, const ShipView& ship) {
  return prediction.grounded && prediction.grounded->damage >= ship.life;
}

/// The order that a person is drafting, and what it would do.
class Planner : public QObject {
  Q_OBJECT

 public:
  /// A draft lasts for one seat's turn, and starts from what plan() last gave for that seat; or, if the ship has
  /// just `grounded`, from a stop.
  void follow(const View& view, bool active, ByteView last_plan, bool grounded);
  /// Makes a hint the draft, exactly as it is, until the person changes anything.
  void adopt(const std::optional<Order>& hint);
  bool follows_hint() const { return hint_.has_value(); }
  /// What carries over to the next turn: the speed and the gunnery.
  Bytes plan() const;

  bool active() const { return active_; }
  /// Whether the person has set anything in this turn.
  bool touched() const { return touched_; }
  const View& view() const { return view_; }
  const ShipDesign& design() const { return view_.course->ship; }
  const HelmSettings& settings() const { return settings_; }
  /// Whether it has been active in this turn: the order may since have been given, or be held for a question.
  bool has_drafted() const { return has_drafted_; }
  // Only once has_drafted().
  const Order& order() const { return order_; }
  const Forecast& prediction() const { return prediction_; }

  int speed_steps() const;
  int degrees_max() const;
  // What one press of a key is worth.
  int speed_step() const;
  int degrees_step() const;

  /// Values out of range are brought within it.
  template <class Change>
  void edit(const Change& change) {
    if (!active_) return;
    touch();
    change(settings_);
    redraft();
  }
  void start_over();
  /// Ends the turn as near to a point as it can, or heads for one that is out of reach.
  void steer_to(Vec2 target);

  std::optional<int> sailor() const { return active_ ? sailor_ : std::nullopt; }
  void select_sailor(std::optional<int> sailor);
  // These are for the selected sailor.
  /// His order by hand, or else the one that the helm gives him.
  HandOrder duty() const;
  bool can_reach(Cell cell) const;
  /// What he could do in a cell, the most usual first.
  std::vector<Action::Kind> jobs_at(Cell cell) const;
  void send_to(Cell cell);
  /// Nothing hands him back to the helm.
  void assign(const std::optional<HandOrder>& duty);

 signals:
  void changed();
  /// The person has changed the draft that a hint had set.
  void hint_left();

 private:
  Helm helm_for(const HelmSettings& settings) const;
  HelmSettings usual_settings() const;
  void touch();
  void redraft();

  View view_;
  bool active_ = false;
  bool has_drafted_ = false;
  bool touched_ = false;
  HelmSettings settings_;
  std::optional<int> sailor_;
  std::optional<Order> hint_;
  Order order_;
  Forecast prediction_;
};

}  // namespace ludo::regatta
