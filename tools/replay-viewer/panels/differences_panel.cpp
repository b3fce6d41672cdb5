#include "tools/replay-viewer/panels/differences_panel.h"

#include <QHeaderView>
#include <QTreeWidget>

#include "ui/app/desync_table.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr std::size_t kDifferencesShownMax = 150;

/// One row for all the differing items of a list of plain values, because one card that leaves a hand moves the rest.
std::vector<FieldDifference> with_lists_folded(const std::vector<FieldDifference>& fields) {
  std::vector<FieldDifference> folded;
  std::map<std::string, std::size_t> row_of_list;
  for (const FieldDifference& field : fields) {
    const bool is_item = field.path.ends_with(']') && !field.path.starts_with("step.");
    const std::string list = is_item ? field.path.substr(0, field.path.rfind('[')) : field.path;
    const auto [place, is_first] = row_of_list.emplace(list + (is_item ? "[…]" : ""), folded.size());
    if (is_first) {
      folded.push_back(field);
      continue;
    }
    FieldDifference& row = folded[place->second];
    row.path = place->first;
    for (std::size_t side = 0; side < row.values.size(); ++side) row.values[side] += ", " + field.values[side];
  }
  return folded;
}

}  // namespace

DifferencesPanel::DifferencesPanel(ViewerModel& viewer)
    : Panel(viewer),
      summary_(named(wrapped_label(), "divergence")),
      go_(make_button({}, "go_to_difference", this, [this] { viewer_.seek(destination_); },
                      {.click_takes_focus = false})),
      report_(make_button(tr("Whole report"), "whole_report", {.click_takes_focus = false})),
      tree_(named(make_field_tree(tr("Fields that differ")), "differences")) {
  tree_->header()->setSectionResizeMode(0, QHeaderView::Fixed);
  tree_->setItemsExpandable(false);
  setLayout(vbox({summary_, {tree_, 1}, go_, report_}, kByStyle, {8, 10, 8, 8}));
  connect(report_, &QPushButton::clicked, this,
          [this] { show_desync(viewer_.timeline().header(), *viewer_.replay().desync_at(viewer_.step()), {}, this); });
}

void DifferencesPanel::refresh() {
  tree_->clear();
  report_->setVisible(viewer_.replay().desync_at(viewer_.step()) != nullptr);
  viewer_.second() != nullptr ? show_comparison() : show_desyncs();
}

void DifferencesPanel::show_comparison() {
  const std::optional<Divergence>& divergence = viewer_.divergence();
  set_destination(divergence ? std::optional(divergence->step) : std::nullopt);
  if (!divergence) return summary_->setText(tr("The two replays are the same at every step."));
  const std::vector<FieldDifference> fields = with_lists_folded(
      differences_at(viewer_.timeline(), viewer_.second()->timeline, viewer_.step(), viewer_.viewpoint()));
  const QString count = sees_whole_state(viewer_.timeline().game(), viewer_.viewpoint())
                            ? tr("Fields that differ at step %1: %2")
                            : tr("Fields that differ in this view at step %1: %2");
  summary_->setText(display(describe_divergence(*divergence)) + "\n" + count.arg(viewer_.step()).arg(fields.size()));
  show_fields(fields, {tr("A"), tr("B")});
}

void DifferencesPanel::show_desyncs() {
  const std::vector<DesyncNote>& desyncs = viewer_.replay().desyncs;
  if (desyncs.empty()) return;
  const auto next = std::ranges::find_if(desyncs, [&](const DesyncNote& note) { return note.step > viewer_.step(); });
  set_destination((next != desyncs.end() ? *next : desyncs.front()).step);
  const DesyncNote* const note = viewer_.replay().desync_at(viewer_.step());
  if (note == nullptr)
    return summary_->setText(tr("The machines agreed at this step. Desyncs in the match: %1").arg(desyncs.size()));

  const Header& header = viewer_.timeline().header();
  summary_->setText(display(describe_entry(header, *note)));
  QStringList machines;
  for (const MachineHash& reported : note->hashes) {
    const QString name = to_qt(header.machines.at(reported.machine).name);
    machines << (note->minority.contains(reported.machine) ? tr("%1 (slipped)").arg(name) : name);
  }
  show_fields(note->fields, machines);
}

void DifferencesPanel::set_destination(std::optional<std::uint32_t> step) {
  destination_ = step.value_or(0);
  go_->setText(tr("Go to step %1").arg(destination_));
  go_->setVisible(step && *step != viewer_.step());
}

void DifferencesPanel::show_fields(const std::vector<FieldDifference>& fields, const QStringList& sides) {
  const auto add_heading = [this](const QString& text) {
    auto* const heading = new QTreeWidgetItem(tree_, {text});
    heading->setFirstColumnSpanned(true);
    heading->setFont(0, font_of_size(12, true));
    heading->setBackground(0, theme().raised);
    heading->setToolTip(0, plain_tooltip(text));
    return heading;
  };
  for (const FieldDifference& field : std::span(fields).first(std::min(fields.size(), kDifferencesShownMax))) {
    QTreeWidgetItem* const heading = add_heading(to_qt(field.path));
    for (int side = 0; side < sides.size(); ++side) {
      auto* const row = new QTreeWidgetItem(heading, {sides[side], to_qt(field.values[side])});
      row->setForeground(0, theme().muted);
      row->setToolTip(1, plain_tooltip(row->text(1)));
    }
  }
  if (fields.size() > kDifferencesShownMax) add_heading(tr("Not listed: %1").arg(fields.size() - kDifferencesShownMax));
  tree_->expandAll();
  int widest = 0;
  for (const QString& side : sides) widest = std::max(widest, tree_->fontMetrics().horizontalAdvance(side));
  tree_->setColumnWidth(0, std::min(widest + 28, 160));
}

}  // namespace ludo
