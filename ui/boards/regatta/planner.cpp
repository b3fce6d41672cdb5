#include "ui/boards/regatta/planner.h"

#include "core/serialize/byte_archive.h"
#include "ui/boards/regatta/camera.h"

namespace ludo::regatta {
namespace {

/// The angle that would lay a cannon on the nearest rival next turn, if the rival holds its course.
std::optional<Fixed> angle_to_lay(const View& view, const Equipment& cannon, const Pose& from) {
  std::optional<Fixed> best;
  Fixed nearest = kCannonRange;
  for (const ShipView& ship : view.ships) {
    if (&ship == &view.own() || !ship.in_sight || !ship.at_sea) continue;
    const Vec2 now = ship.position.point();
    const Vec2 line = (ship.wake.empty() ? now : now + now - ship.wake.back().point()) - from.point();
    const Fixed angle = shortest_turn(bearing(line) - cannon_bearing(cannon, Fixed(), from.orientation));
    if (abs(angle) > kSwingMax || length(line) >= nearest) continue;
    nearest = length(line);
    best = angle;
  }
  return best;
}

std::vector<GunOrder> gun_orders(const View& view, Gunnery gunnery, const Pose& destination) {
  std::vector<GunOrder> guns;
  const std::vector<Equipment>& equipment = view.course->ship.equipment;
  for (int item = 0; item < std::ssize(equipment) && gunnery != Gunnery::stand_down; ++item) {
    const Equipment& cannon = equipment[item];
    if (cannon.type != Equipment::Kind::cannon) continue;
    const bool at_will = gunnery == Gunnery::at_will;
    if (!view.own().deck->gear[item].ready) {
      guns.push_back({item, Action::Kind::reload});
    } else if (at_will ? !cannon_hits(view, item).empty()
                       : gunnery == (cannon.to_port() ? Gunnery::port : Gunnery::starboard)) {
      guns.push_back({item, Action::Kind::fire});
    } else if (const std::optional<Fixed> angle = angle_to_lay(view, cannon, destination); angle && at_will) {
      guns.insert(guns.begin(), {item, Action::Kind::aim, *angle});
    }
  }
  return guns;
}

struct LastingSettings {
  std::int32_t speed = 0;
  Gunnery gunnery = Gunnery::at_will;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(speed), CEREAL_NVP(gunnery));
  }
};

}  // namespace

Bytes Planner::plan() const {
  return encode(LastingSettings{settings_.speed, settings_.gunnery});
}

void Planner::follow(const View& view, bool active, ByteView last_plan, bool grounded) {
  const bool same_turn = view.course == view_.course && view.seat == view_.seat && view.turn == view_.turn;
  view_ = view;
  const bool has_crew = view.seat && view.own().deck;
  active_ = active && has_crew && view.own().outcome == ShipStatus::playing;
  has_drafted_ = active_ || (has_drafted_ && same_turn && view.own().outcome == ShipStatus::playing);
  if (!same_turn) {
    settings_ = has_crew ? usual_settings() : HelmSettings();
    if (const Result<LastingSettings> last = decode<LastingSettings>(last_plan)) {
      settings_.speed = last->speed;
      settings_.gunnery = last->gunnery;
    }
    if (grounded) settings_.speed = settings_.sails = 0;
    sailor_.reset();
    hint_.reset();
    touched_ = false;
  }
  redraft();
}

void Planner::adopt(const std::optional<Order>& hint) {
  if (hint == hint_ || (hint && !active_)) return;
  hint_ = hint;
  if (hint) {
    // The controls come as near to it as they can, so that a change starts from there.
    const Forecast result = forecast(view_, *hint);
    settings_ = {.speed = qRound(to_double(result.work.drive.oar_speed) * speed_steps() / kFullOarSpeed),
                 .degrees = qRound(in_degrees(result.work.drive.rotation)),
                 .sails = open_sails(design(), result.deck),
                 .watch = result.work.watch,
                 .gunnery = settings_.gunnery};
    touched_ = true;
  }
  redraft();
}

void Planner::touch() {
  touched_ = true;
  if (std::exchange(hint_, std::nullopt)) emit hint_left();
}

HelmSettings Planner::usual_settings() const {
  return {.speed = speed_steps(), .sails = view_.own().open_sails};
}

int Planner::speed_steps() const {
  // The rudder can make up for an odd oar, if that is at most a quarter of them.
  const int oars = design().count(Equipment::Kind::oar);
  return oars >= 4 && design().count(Equipment::Kind::rudder) > 0 ? oars : (oars + 1) / 2;
}

int Planner::speed_step() const {
  return speed_steps() == design().count(Equipment::Kind::oar) ? 2 : 1;
}

int Planner::degrees_max() const {
  return qRound(in_degrees(rotation_max(design())));
}

int Planner::degrees_step() const {
  return design().count(Equipment::Kind::rudder) > 0 ? 5
                                                     : qRound(180.0 / qMax(1, design().count(Equipment::Kind::oar)));
}

Helm Planner::helm_for(const HelmSettings& settings) const {
  Helm helm = steer(design(), Fixed::ratio(kFullOarSpeed * settings.speed, qMax(1, speed_steps())),
                    in_radians(settings.degrees));
  helm.open_sails = settings.sails;
  helm.watch = settings.watch;
  const Deck& deck = *view_.own().deck;
  for (const auto& [sailor, duty] : settings.by_hand) {
    const int id = deck.first_sailor + sailor;
    // A walk of no length keeps a resting sailor from other work.
    if (duty.cell != deck.sailors[sailor] || !duty.job)
      helm.by_hand.push_back(move_action(id, deck.sailors[sailor], duty.cell));
    if (!duty.job) continue;
    Action& job = helm.by_hand.emplace_back(Action{.type = *duty.job, .sailor = id});
    if (job.has_angle()) job.angle = in_radians(duty.degrees);
  }
  if (design().count(Equipment::Kind::cannon) > 0) {
    // The guns take hands from the oars, which changes where the ship ends and so where they should point.
    for (int pass = 0; pass < 2; ++pass) {
      helm.guns = gun_orders(view_, settings.gunnery, forecast(view_, crew_order(view_, helm)).track.back());
    }
  }
  return helm;
}

void Planner::redraft() {
  if (active_) {
    settings_.speed = qBound(0, settings_.speed, speed_steps());
    settings_.degrees = qBound(-degrees_max(), settings_.degrees, degrees_max());
    settings_.sails = qBound(0, settings_.sails, design().count(Equipment::Kind::sail));
    order_ = hint_ ? *hint_ : crew_order(view_, helm_for(settings_));
    prediction_ = forecast(view_, order_);
  }
  emit changed();
}

void Planner::start_over() {
  sailor_.reset();
  edit([this](HelmSettings& settings) { settings = usual_settings(); });
}

void Planner::steer_to(Vec2 target) {
  if (!active_) return;
  touch();
  const Pose& pose = view_.own().position;
  const int off_course = qRound(in_degrees(shortest_turn(bearing(target - pose.point()) - pose.orientation)));
  HelmSettings trial = settings_;
  settings_.speed = speed_steps();
  settings_.degrees = off_course;
  if (length(target - pose.point()) < Fixed(kFullOarSpeed + 40) + (trial.sails > 0 ? view_.wind.strength : Fixed())) {
    const int next = view_.own().checkpoints;
    const std::vector<Feature>& checkpoints = view_.course->checkpoints;
    const bool for_checkpoint = next < std::ssize(checkpoints) && checkpoints[next].outline.contains(target);
    std::optional<std::pair<bool, Fixed>> least;
    for (trial.speed = speed_steps(); trial.speed >= 0; trial.speed -= 1 + speed_steps() / 12) {
      // An arc through a point turns by twice its bearing; wind and streams bend that a little.
      for (const int correction : {0, -6, 6, -15, 15}) {
        trial.degrees = qBound(-degrees_max(), 2 * off_course + correction, degrees_max());
        const Forecast result = forecast(view_, crew_order(view_, helm_for(trial)));
        const std::pair miss(for_checkpoint && !result.takes_checkpoint, length(result.track.back().point() - target));
        if (least && miss >= *least) continue;
        least = miss;
        settings_ = trial;
      }
    }
  }
  redraft();
}

void Planner::select_sailor(std::optional<int> sailor) {
  sailor_ = sailor;
  emit changed();
}

HandOrder Planner::duty() const {
  if (settings_.by_hand.contains(*sailor_)) return settings_.by_hand.at(*sailor_);
  HandOrder given{prediction_.deck.sailors[*sailor_]};
  for (const Action& action : order_.actions) {
    if (action.sailor != prediction_.deck.first_sailor + *sailor_ || action.type == Action::Kind::move) continue;
    given.job = action.type;
    given.degrees = qRound(in_degrees(action.angle));
  }
  return given;
}

bool Planner::can_reach(Cell cell) const {
  return cell.x < design().length && cell.y < design().width &&
         walk(view_.own().deck->sailors[*sailor_], cell) <= kWalkMax;
}

std::vector<Action::Kind> Planner::jobs_at(Cell cell) const {
  using enum Action::Kind;
  std::vector<Action::Kind> jobs;
  for (const Action::Kind job : {oar, lift_sail, lower_sail, turn, watch, fire, reload, aim}) {
    for (std::size_t item = 0; item < design().equipment.size(); ++item) {
      const Equipment& post = design().equipment[item];
      const bool futile =
          view_.own().deck->gear[item].ready ? job == lift_sail || job == reload : job == lower_sail || job == fire;
      if (post.cell != cell || post.type != equipment_for(job) || futile) continue;
      jobs.push_back(job);
      break;
    }
  }
  return jobs;
}

void Planner::send_to(Cell cell) {
  if (!can_reach(cell)) return;
  const std::vector<Action::Kind> jobs = jobs_at(cell);
  HandOrder given{cell};
  if (!jobs.empty()) given.job = jobs.front();
  if (given.job == Action::Kind::turn) given.degrees = qRound(in_degrees(prediction_.work.rudder));
  assign(given);
}

void Planner::assign(const std::optional<HandOrder>& duty) {
  edit([&](HelmSettings& settings) {
    settings.by_hand.erase(*sailor_);
    if (!duty) return;
    const int swing = qRound(in_degrees(kSwingMax));
    settings.by_hand[*sailor_] = {duty->cell, duty->job, qBound(-swing, duty->degrees, swing)};
  });
}

}  // namespace ludo::regatta
