#include "tools/replay-viewer/export/page_words.h"

#include "tools/replay-viewer/player/markers.h"
#include "tools/replay-viewer/player/match_details.h"
#include "tools/replay-viewer/player/trust_banner.h"
#include "ui/app/stored_words.h"

namespace ludo {

QString PageWords::title() const {
  const std::string& map = timeline_.header().setup.map_name;
  return display(timeline_.game().title) + (map.empty() ? "" : " · " + map_title(map));
}

QString PageWords::result() const {
  const QString words = result_in_words(*timeline_.verification().state);
  const Verdict verdict = timeline_.verification().verdict;
  // The verdict is at the foot of the page, but a result should not be believed without a bad one beside it.
  const bool sound = verdict == Verdict::valid || verdict == Verdict::unfinished;
  return (words.isEmpty() ? tr("Not finished") : words) + (sound ? "" : " · " + display(verdict_title(verdict)));
}

QString PageWords::apology() {
  return tr("To watch this match, open the file in an up-to-date web browser, with JavaScript turned on.");
}

QString PageWords::subtitle() const {
  QStringList facts{local_date(timeline_.header())};
  if (viewpoint_.is_seat()) {
    facts << tr("as seen by %1").arg(to_qt(timeline_.header().seats.at(viewpoint_.seat).name));
  } else if (!viewpoint_.sees_all()) {
    facts << tr("as seen by a spectator");
  }
  return facts.join(" · ");
}

QString PageWords::omission_words(const Omissions& omissions) {
  QStringList sentences;
  if (omissions.stride > 1) {
    sentences << tr("This match is too long for one page, so the board shows one step in %1.").arg(omissions.stride);
  }
  if (omissions.moves) sentences << tr("The list has only the moves of those steps.");
  if (omissions.replay) sentences << tr("The replay is too large to be included.");
  return sentences.join(' ');
}

QJsonObject PageWords::labels(const Omissions& omissions) const {
  const QString verdict = display(verdict_title(timeline_.verification().verdict));
  return {{"title", title()},
          {"subtitle", subtitle()},
          {"result", result()},
          {"verdict", tr("Verdict when this page was made: %1").arg(verdict)},
          {"trust", trust_summary(timeline_)},
          {"omissions", omission_words(omissions)},
          {"board", tr("The board")},
          {"play", tr("Play")},
          {"pause", tr("Pause")},
          {"previous", tr("Previous step")},
          {"next", tr("Next step")},
          {"start", tr("Go to the start")},
          {"end", tr("Go to the end")},
          {"speed", tr("Speed")},
          {"timeline", tr("Timeline")},
          {"position", tr("Step %1 of %2")},
          {"thinnedPosition", tr("Step %1 of %2, with the board of step %3")},
          {"link", tr("Link to this step")},
          {"copied", tr("Link copied")},
          {"comments", tr("Notes")},
          {"moves", tr("Moves")},
          {"save", tr("Save the replay")},
          {"language", tr("Language")},
          {"keys", tr("Space plays or pauses. Left and Right move by one step, by ten with Shift, or to the nearest "
                      "mark with Ctrl. Home and End go to the ends, and − and + change the speed.")}};
}

QJsonArray PageWords::players() const {
  const MatchState& state = *timeline_.verification().state;
  const std::vector<Standing> standings = state.standings();
  QJsonArray players;
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    players << QJsonArray{
        to_qt(state.header().seats[seat].name),
        state.match().is_over() ? standing_words(timeline_.game(), standings[seat]).join(" · ") : QString()};
  }
  return players;
}

QJsonArray PageWords::moves(const Omissions& omissions) const {
  QJsonArray moves;
  for (const MoveListRow& line : translated_move_list(timeline_, viewpoint_).lines) {
    if (omissions.moves && line.step % omissions.stride != 0 && line.step != timeline_.steps()) continue;
    moves << QJsonArray{qint64{line.step}, line.seat ? int{*line.seat} : -1,
                        line.is_marked() ? static_cast<int>(marker_of(line)) : -1, to_qt(line.text)};
  }
  return moves;
}

}  // namespace ludo
