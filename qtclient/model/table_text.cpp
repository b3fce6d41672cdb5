#include "qtclient/model/table_text.h"

#include <QStringList>

#include "ui/widgets/qt_text.h"

namespace ludo {

QString TableText::standing(const Table& table, bool has_result) {
  QStringList lines;
  if (const Series& series = table.series; series.length() > 1) {
    lines << (has_result && series.to_come.empty() ? tr("The series is over")
                                                   : tr("Match %1 of %2").arg(series.number()).arg(series.length()));
  }
  std::vector<Score> scores = table.scores;
  std::ranges::stable_sort(scores, std::greater(), &Score::half_points);
  QStringList points;
  for (const Score& score : scores) {
    // A line never breaks between a name and its points.
    if (points.size() < kSeatsMax) points << to_qt(score.words()).replace(' ', QChar::Nbsp);
  }
  if (!points.isEmpty()) lines << tr("Points: %1").arg(points.join(" · "));
  return lines.join('\n');
}

bool TableText::wants_next(const Lobby& lobby, const PublicKey& key) {
  const SeatSet seats = lobby.seats_of(key);
  return key == lobby.host.key ? lobby.host_ready : !seats.empty() && lobby.seats[seats.front()].ready;
}

QString TableText::offers(const Lobby& lobby, const PublicKey& own_key) {
  if (lobby.open_seats() > 0) return tr("The next match needs a player for each empty seat.");
  std::vector<Machine> machines{lobby.host};
  for (const Successor& guest : lobby.successors) {
    if (!lobby.seats_of(guest.machine.key).empty()) machines.push_back(guest.machine);
  }
  std::vector<std::string> willing;
  std::vector<std::string> awaited;
  for (const Machine& machine : machines) {
    if (machine.key != own_key) (wants_next(lobby, machine.key) ? willing : awaited).push_back(machine.name);
  }
  QStringList sentences;
  if (!willing.empty() && lobby.table.series.played > 0) {
    sentences << tr("Ready for the next match: %1.").arg(name_list(willing));
  } else if (!willing.empty()) {
    sentences << (willing.size() == 1 ? tr("%1 wants a rematch.") : tr("%1 want a rematch.")).arg(name_list(willing));
  }
  if (wants_next(lobby, own_key) && !awaited.empty()) sentences << tr("Waiting for %1.").arg(name_list(awaited));
  return sentences.join(' ');
}

}  // namespace ludo
