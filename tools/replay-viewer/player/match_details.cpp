#include "tools/replay-viewer/player/match_details.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QTreeWidget>

#include "replays/analysis/fair_play.h"
#include "replays/format/keys.h"
#include "tools/replay-viewer/panels/panel.h"
#include "tools/replay-viewer/player/markers.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QTreeWidgetItem* add_details_group(QTreeWidget& tree, const QString& title) {
  auto* const group = new QTreeWidgetItem(&tree, {title});
  group->setFont(0, font_of_size(13, true));
  return group;
}

QTreeWidgetItem* add_detail(QTreeWidgetItem* group, const QString& name, const QString& value) {
  auto* const row = new QTreeWidgetItem(group, {name, value});
  row->setToolTip(1, plain_tooltip(value));
  return row;
}

void add_setup_details(QTreeWidget& tree, const ViewerModel& viewer) {
  const Header& header = viewer.timeline().header();
  const Game& game = viewer.timeline().game();
  const bool sees_secrets = sees_whole_state(game, viewer.viewpoint());
  const QString hidden = MatchDetails::tr("Hidden in this view");
  QTreeWidgetItem* const group = add_details_group(tree, display(game.title));
  add_detail(group, MatchDetails::tr("File"), to_qt(viewer.replay().path));
  add_detail(group, MatchDetails::tr("Played"), local_date(header));
  add_detail(group, MatchDetails::tr("Match"), to_qt(to_string(match_id(header))));
  add_detail(group, MatchDetails::tr("Rules version"), QString::number(header.setup.rules_version));
  add_detail(group, header.seed_chosen ? MatchDetails::tr("Seed (chosen)") : MatchDetails::tr("Seed (random)"),
             sees_secrets ? QString::number(header.setup.seed) : hidden);
  if (!header.setup.map_name.empty()) add_detail(group, MatchDetails::tr("Map"), map_title(header.setup.map_name));
  const OptionValues values(game.options, header.setup.options);
  for (const OptionSpec& option : game.options) {
    const QString value = option_value_words(option, values.text(option.key));
    if (!value.isEmpty()) add_detail(group, display(option.label), sees_secrets || !option.secret ? value : hidden);
  }
  for (const Option& label : header.labels) add_detail(group, to_qt(label.key), to_qt(label.value));
}

void add_seat_details(QTreeWidget& tree, const MatchState& state) {
  QTreeWidgetItem* const group = add_details_group(tree, MatchDetails::tr("Seats"));
  const std::vector<Standing> standings = state.standings();
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    const SeatInfo& info = state.header().seats[seat];
    QStringList facts{player_title(info.player)};
    if (state.match().is_over()) facts << standing_words(state.match().game(), standings[seat]);
    if (state.seat(seat).fault) facts << MatchDetails::tr("fault: %1").arg(display(state.seat(seat).fault_reason));
    add_detail(group, to_qt(info.name), facts.join(" · "))->setIcon(0, seat_icon(seat));
  }
}

void add_fair_play_details(QTreeWidget& tree, const Timeline& timeline) {
  if (!timeline.header().is_face_down()) return;
  SeatSet forfeits;
  for (std::uint32_t step = 1; step <= timeline.steps(); ++step) forfeits = forfeits | forfeits_in(timeline.step(step));
  QTreeWidgetItem* const group = add_details_group(tree, MatchDetails::tr("Fair play"));
  for (const Text& line : fair_play_report(*timeline.verification().state, forfeits))
    add_detail(group, {}, display(line));
}

void add_machine_details(QTreeWidget& tree, const Timeline& timeline) {
  QTreeWidgetItem* const group = add_details_group(tree, MatchDetails::tr("Machines"));
  for (std::size_t i = 0; i < timeline.header().machines.size(); ++i) {
    const Machine& machine = timeline.header().machines[i];
    const std::optional<std::uint32_t> sealed = timeline.verification().sealed_steps[i];
    add_detail(group, to_qt(machine.name),
               sealed ? MatchDetails::tr("Sealed up to step %1").arg(*sealed) : MatchDetails::tr("No seal that holds"));
    add_detail(group, {}, MatchDetails::tr("Key %1").arg(to_qt(to_hex(machine.key))))->setForeground(1, theme().muted);
  }
}

}  // namespace

QString result_in_words(const MatchState& state) {
  if (!state.match().is_over()) return {};
  const std::vector<Standing> standings = state.standings();
  const SeatSet winners = seats_with(standings, Outcome::win);
  const SeatSet drawers = seats_with(standings, Outcome::draw);
  if (!winners.empty()) return MatchDetails::tr("Won by %1").arg(seat_name_list(state.header(), winners));
  if (drawers.size() == state.match().seats()) return MatchDetails::tr("Draw");
  if (!drawers.empty()) return MatchDetails::tr("Draw: %1").arg(seat_name_list(state.header(), drawers));
  return MatchDetails::tr("Nobody won");
}

QStringList standing_words(const Game& game, const Standing& standing) {
  QStringList facts{outcome_words(*standing.outcome), MatchDetails::tr("rank %1").arg(standing.rank)};
  if (const QString score = score_words(game, standing); !score.isEmpty()) facts << score;
  return facts;
}

QString local_date(const Header& header) {
  return QDateTime::fromSecsSinceEpoch(header.date).toString("yyyy-MM-dd HH:mm");
}

MatchDetails::MatchDetails(const ViewerModel& viewer, QWidget* parent) : QDialog(parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Match details"));
  QTreeWidget* const tree = make_field_tree(windowTitle());
  tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  add_setup_details(*tree, viewer);
  add_seat_details(*tree, *viewer.timeline().verification().state);
  add_fair_play_details(*tree, viewer.timeline());
  add_machine_details(*tree, viewer.timeline());
  tree->expandAll();
  connect(&viewer, &ViewerModel::viewpoint_changed, this, &QDialog::close);  // It may show the seed.
  setLayout(vbox({{tree, 1}, {make_button(tr("Close"), "close", this, &QDialog::close), 0, Qt::AlignRight}}));
  resize(760, 520);
}

}  // namespace ludo
