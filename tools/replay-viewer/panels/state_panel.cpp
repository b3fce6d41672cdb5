#include "tools/replay-viewer/panels/state_panel.h"

#include <QCheckBox>
#include <QTreeWidget>

#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr std::size_t kFieldSummaryBytes = 160;
constexpr int kFieldChangeLetters = 16;  // A longer list or record shows what it was only in its own rows.

void append_summary(std::string& text, const Field& field) {
  const bool list = field.kind == Field::Kind::list;
  if (!list && field.kind != Field::Kind::record) {
    text += field.kind == Field::Kind::nothing ? "none" : field.value;
    return;
  }
  text += list ? "[" : "{";
  for (const Field& child : field.children) {
    if (&child != field.children.data()) text += ", ";
    if (text.size() > kFieldSummaryBytes) {
      text += "…";
      break;
    }
    append_summary(text, child);
  }
  text += list ? "]" : "}";
}

QString field_summary(const Field& field) {
  std::string text;
  append_summary(text, field);
  return to_qt(text);
}

/// The children of two fields, less those that they share at the front and at the back.
struct FieldEdit {
  FieldEdit(const Field& now, const Field& before) : added(now.children), removed(before.children) {
    for (; !added.empty() && !removed.empty() && added.front() == removed.front(); ++front) {
      added = added.subspan(1);
      removed = removed.subspan(1);
    }
    while (!added.empty() && !removed.empty() && added.back() == removed.back()) {
      added = added.first(added.size() - 1);
      removed = removed.first(removed.size() - 1);
    }
  }

  std::span<const Field> added;
  std::span<const Field> removed;
  std::size_t front = 0;
};

/// For each child of `now`, what it was, or null if it is new. An item taken out of a list does not change the rest.
std::vector<const Field*> counterparts(const Field& now, const Field* before) {
  std::vector<const Field*> earlier(now.children.size());
  if (before == nullptr || before->kind != now.kind) return earlier;
  const FieldEdit edit(now, *before);
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (i >= edit.front + edit.added.size()) {
      earlier[i] = &before->children[i + edit.removed.size() - edit.added.size()];
    } else if (i < edit.front + edit.removed.size() && before->children[i].name == now.children[i].name) {
      earlier[i] = &before->children[i];
    }
  }
  return earlier;
}

QString change_summary(const Field& now, const Field* before) {
  QString value = field_summary(now);
  if (before == nullptr) return StatePanel::tr("%1 (new)").arg(value);
  if (*before == now) return value;
  const FieldEdit edit(now, *before);
  if (now.kind == Field::Kind::list && before->kind == now.kind && edit.added.empty() != edit.removed.empty()) {
    const std::span<const Field> items = edit.added.empty() ? edit.removed : edit.added;
    const QString listed = field_summary({.kind = now.kind, .children = {items.begin(), items.end()}});
    return (edit.added.empty() ? StatePanel::tr("lost %1") : StatePanel::tr("gained %1")).arg(listed);
  }
  if (!now.children.empty() && value.size() >= kFieldChangeLetters) return value;
  return StatePanel::tr("%1 → %2").arg(field_summary(*before), value);
}

void set_field_cell(QTreeWidgetItem& item, int column, const QString& text, bool changed) {
  item.setText(column, text);
  item.setToolTip(column, plain_tooltip(text));
  item.setBackground(column, changed ? faded(theme().accent, 0.2) : QBrush());
}

}  // namespace

StatePanel::StatePanel(ViewerModel& viewer)
    : Panel(viewer),
      hash_(plain_label()),
      fog_note_(wrapped_label({}, "muted")),
      only_changes_(new QCheckBox(tr("Only what this step changed"))),
      tree_(make_field_tree(tr("State"), {tr("Field"), tr("Value")})) {
  hash_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  tree_->setColumnWidth(0, 135);
  only_changes_->setFocusPolicy(Qt::TabFocus);
  setLayout(vbox({named(hash_, "hash"), fog_note_, named(only_changes_, "only_changes"), {named(tree_, "state"), 1}},
                 kByStyle, {8, 10, 8, 6}));
  connect(only_changes_, &QCheckBox::toggled, this, &StatePanel::invalidate);
  connect(tree_, &QTreeWidget::itemExpanded, this, &StatePanel::invalidate);
}

void StatePanel::refresh() {
  const AnyMatch& match = viewer_.match();
  const Viewpoint viewpoint = viewer_.viewpoint();
  hash_->setText(tr("Hash %1").arg(to_qt(to_string(viewer_.timeline().hash_of(match)))));
  fog_note_->setText(viewer_.allows(Viewpoint::everything())
                         ? tr("Only what this view shows. Choose Everything for the whole state.")
                         : tr("Only what this view shows, until the match is finished."));
  fog_note_->setVisible(!sees_whole_state(match.game(), viewpoint));
  const Field before = fields_seen(viewer_.match_before(), viewpoint);
  show_children(*tree_->invisibleRootItem(), fields_seen(match, viewpoint), &before);
}

void StatePanel::show_children(QTreeWidgetItem& parent, const Field& now, const Field* before) {
  const auto count = static_cast<int>(now.children.size());
  const std::vector<const Field*> earlier_children = counterparts(now, before);
  while (parent.childCount() > count) delete parent.takeChild(parent.childCount() - 1);
  for (int row = 0; row < count; ++row) {
    QTreeWidgetItem& item = row < parent.childCount() ? *parent.child(row) : *new QTreeWidgetItem(&parent);
    const Field& field = now.children[row];
    const Field* const earlier = earlier_children[row];
    const bool changed = earlier == nullptr || *earlier != field;
    set_field_cell(item, 0, now.kind == Field::Kind::list ? QString("[%1]").arg(row) : to_qt(field.name), changed);
    set_field_cell(item, 1, change_summary(field, earlier), changed);
    item.setFont(0, font_of_size(12, changed));
    item.setHidden(!changed && only_changes_->isChecked());
    item.setChildIndicatorPolicy(field.children.empty() ? QTreeWidgetItem::DontShowIndicatorWhenChildless
                                                        : QTreeWidgetItem::ShowIndicator);
    if (changed && only_changes_->isChecked() && !field.children.empty()) {
      const QSignalBlocker quiet(tree_);
      item.setExpanded(true);
    }
    if (item.isExpanded() && !item.isHidden()) {
      show_children(item, field, earlier);
    } else {
      qDeleteAll(item.takeChildren());
    }
  }
}

}  // namespace ludo
