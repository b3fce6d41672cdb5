#include "qtclient/match/status_text.h"

#include "qtclient/model/bot_levels.h"
#include "replays/analysis/fair_play.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/widgets.h"

namespace ludo {

QString duration_words(std::int64_t seconds) {
  if (seconds < 60) return StatusText::tr("%1 s").arg(qMax<std::int64_t>(0, seconds));
  return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

StatusText::StatusText(const DisplayedMatch& match, const NodeStatus& status, SeatSet people, bool settled,
                       std::int64_t now_ms)
    : match_(match),
      state_(match.live()),
      header_(state_.header()),
      status_(status),
      people_(people),
      settled_(settled),
      now_ms_(now_ms) {}

SeatSet StatusText::awaited() const {
  if (is_real_time() || status_.phase == NodeStatus::Phase::stopped) return {};
  if (!settled_ && match_.shown().step() > 0 && (match_.steps_behind() > 0 || !is_running()))
    return match_.last_movers();
  return status_.awaited & state_.match().to_play();
}

SeatSet StatusText::unattended() const {
  SeatSet seats;
  for (const MachineId machine : state_.all_machines() - state_.voters()) {
    for (const Seat seat : header_.seats_of(machine)) {
      if (!state_.bot_stands_in(seat)) seats.insert(seat);
    }
  }
  return seats;
}

bool StatusText::is_ticking() const {
  return is_running() && (status_.turn_ends_ms || status_.stand_in_at_ms || !(awaited() - people_).empty());
}

QString StatusText::names(SeatSet seats) const {
  return seat_name_list(header_, seats);
}

QString StatusText::result_words() const {
  const std::vector<Standing> standings = state_.standings();
  const SeatSet drawers = seats_with(standings, Outcome::draw);
  const SeatSet winners = seats_with(standings, Outcome::win);
  const SeatSet readers = people_.empty() ? SeatSet::first(state_.match().seats()) : people_;
  if (!drawers.empty()) return drawers.contains_all(readers) ? tr("Draw") : tr("Draw: %1").arg(names(drawers));
  if (winners.empty()) return tr("The game is lost");
  if (!people_.empty() && winners.contains_all(people_))
    return winners.size() > 1 ? tr("Your side wins!") : tr("You win!");
  return winners.size() == 1 ? tr("%1 wins").arg(names(winners)) : tr("%1 win").arg(names(winners));
}

QString StatusText::headline() const {
  if (shows_result()) return result_words();
  if (status_.phase == NodeStatus::Phase::stopped) return tr("Stopped");
  if (status_.phase == NodeStatus::Phase::paused) return tr("Paused");
  if (status_.phase == NodeStatus::Phase::connecting) return tr("Finding the others…");
  if (status_.clock == NodeStatus::Clock::paused) return tr("Clock paused");
  if (status_.clock == NodeStatus::Clock::waiting && is_real_time()) return tr("Move to start");
  const SeatSet seats = is_real_time() ? unattended() & state_.match().to_play() : awaited();
  if (is_real_time() && seats.empty()) return tr("Real time");
  if (seats.empty() || match_.steps_behind() > 0 || !is_running()) return tr("Playing…");
  if (const SeatSet here = seats & status_.may_order; !here.empty()) {
    return people_.size() == 1 ? tr("Your turn") : tr("%1 to play").arg(names(SeatSet::only(here.front())));
  }
  return seats.size() > 2 ? tr("Waiting for %1 players").arg(seats.size()) : tr("Waiting for %1").arg(names(seats));
}

SeatList::Line StatusText::seat_line(Seat seat) const {
  const SeatInfo& info = header_.seats[seat];
  const MatchState::SeatRecord& record = state_.seat(seat);
  const bool you = people_ == SeatSet::only(seat);
  SeatList::Line line{seat, you ? tr("%1 (you)").arg(to_qt(info.name)) : to_qt(info.name)};
  line.short_name = to_qt(info.name);
  line.lit = awaited().contains(seat);
  if (state_.cheats().contains(info.machine)) {
    line.state = tr("cheated");
  } else if (record.fault) {
    line.state = tr("program failed");
  } else if (record.resigned || state_.match().resigned().contains(seat)) {
    line.state = tr("resigned");
  } else if (record.stand_in) {
    line.state = tr("bot stands in");
  } else if (!state_.voters().contains(info.machine)) {
    line.state = state_.set_aside().contains(info.machine) ? tr("set aside") : tr("away");
  } else if (is_running() && status_.silent.contains(info.machine)) {
    line.state = tr("not answering");
  }
  line.troubled = !line.state.isEmpty();
  if (line.lit && !line.troubled && match_.steps_behind() == 0 && is_running()) {
    const std::int64_t seconds = (now_ms_ - status_.awaited_since_ms) / 1000;
    line.state = people_.contains(seat) || seconds < 1 ? tr("to play") : tr("to play, %1").arg(duration_words(seconds));
  }
  if (line.state.isEmpty()) line.state = level_name(info.player);
  return line;
}

std::vector<SeatList::Line> StatusText::seat_lines() const {
  std::vector<SeatList::Line> lines;
  for (const Seat seat : SeatSet::first(state_.match().seats())) lines.push_back(seat_line(seat));
  if (!shows_result()) return lines;
  const std::vector<Standing> standings = state_.standings();
  for (SeatList::Line& line : lines) {
    const Standing& standing = standings[line.seat];
    line.rank = standing.rank;
    line.lit = standing.outcome != Outcome::loss;
    const QString outcome = outcome_words(*standing.outcome);
    if (!line.troubled) {
      const QString score = score_words(state_.match().game(), standing);
      line.state = score.isEmpty() ? outcome : outcome + " · " + score;
    } else if (line.lit) {
      line.state = outcome + " · " + line.state;
    }
  }
  std::ranges::sort(lines, {}, [&](const SeatList::Line& line) {
    return std::tuple(*standings[line.seat].outcome, line.rank, standings[line.seat].side, line.seat);
  });
  return lines;
}

std::optional<std::int64_t> StatusText::turn_left_ms() const {
  if (!is_running()) return std::nullopt;
  if (!status_.turn_ends_ms) return status_.turn_left_ms;
  return qMax<std::int64_t>(0, *status_.turn_ends_ms - now_ms_);
}

QString StatusText::fair_play_words() const {
  if (!shows_result()) {
    const bool turned_up = !state_.match().is_over() && state_.deal() && state_.deal()->audit();
    return turned_up ? tr("Now face up: every computer knows every hand.") : QString();
  }
  QStringList sentences;
  for (const Text& line : fair_play_report(state_, match_.forfeits())) sentences << display(line);
  return sentences.join(' ');
}

bool StatusText::in_sync() const {
  if (status_.phase != NodeStatus::Phase::playing) return state_.ended();
  // A spectator, and anyone in real time, is always a moment ahead of the last hashes. The step's own hash, which a
  // majority has confirmed and this machine has matched, is then all there is to go by.
  return status_.in_sync.contains_all(state_.voters()) ||
         ((!status_.machine || is_real_time()) && status_.silent.empty());
}

QString StatusText::sync_words() const {
  const QString pattern = in_sync() ? tr("✓ In sync · step %1 · %2") : tr("Unconfirmed · step %1 · %2");
  return pattern.arg(state_.match().step()).arg(to_qt(to_string(state_.public_match().hash())).left(8));
}

QString StatusText::away_words() const {
  const SeatSet seats = unattended();
  if (!is_running() || seats.empty() || status_.phase != NodeStatus::Phase::playing) return {};
  if (!status_.stand_in_at_ms) return tr("Away: %1. The seat waits for them.").arg(names(seats));
  const QString delay = duration_words((*status_.stand_in_at_ms - now_ms_ + 999) / 1000);
  const QString pattern = seats.size() == 1 ? tr("%1 is away. In %2, a bot stands in until they are back.")
                                            : tr("%1 are away. In %2, a bot stands in until they are back.");
  return pattern.arg(names(seats), delay);
}

QString StatusText::pause_words() const {
  if (status_.phase != NodeStatus::Phase::paused) return {};
  if (status_.silent.empty()) return tr("Paused: too few machines answer. The game goes on by itself when they do.");
  return tr("Paused: no answer from %1. The game goes on by itself when they are back.")
      .arg(name_list(header_.names_of(status_.silent)));
}

}  // namespace ludo
