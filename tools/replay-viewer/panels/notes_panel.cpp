#include "tools/replay-viewer/panels/notes_panel.h"

#include <QListWidget>

namespace ludo {

NotesPanel::NotesPanel(ViewerModel& viewer)
    : Panel(viewer),
      list_(named(new QListWidget, "notes", tr("Notes"))),
      remark_(wrapped_label({}, "muted")),
      draft_(make_line_edit(tr("A new note"), "note_draft")),
      remove_(make_button(tr("Remove"), "remove_note", {.click_takes_focus = false})) {
  list_->setFrameShape(QFrame::NoFrame);
  list_->setWordWrap(true);
  list_->setSpacing(3);
  list_->setResizeMode(QListView::Adjust);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QPushButton* const pin = make_button(tr("Pin note"), "pin_note", {.primary = true, .click_takes_focus = false});
  pin->setEnabled(false);
  setLayout(vbox({{list_, 1}, remark_, draft_, hbox({remove_, pin})}, kByStyle, {8, 8, 8, 8}));

  const auto pin_draft = [this] {
    if (draft_->text().trimmed().isEmpty() || !viewer_.add_note(draft_->text())) return;
    draft_->clear();
    emit note_pinned();
  };
  const auto pick = [this](int row) {
    if (row < 0) return;
    emit picked();
    viewer_.seek(viewer_.notes().at(row).step);
    remove_->setEnabled(true);
  };
  connect(pin, &QPushButton::clicked, this, pin_draft);
  connect(draft_, &QLineEdit::returnPressed, this, pin_draft);
  connect(draft_, &QLineEdit::textEdited, this, &NotesPanel::picked);
  connect(draft_, &QLineEdit::textChanged, pin,
          [pin](const QString& text) { pin->setEnabled(!text.trimmed().isEmpty()); });
  connect(list_, &QListWidget::itemSelectionChanged, this, [this, pick] { pick(list_->currentRow()); });
  connect(remove_, &QPushButton::clicked, this,
          [this] { viewer_.remove_note(StepNote(viewer_.notes().at(list_->currentRow()))); });
  connect(&viewer, &ViewerModel::notes_changed, this, &NotesPanel::list_notes);
  list_notes();
}

void NotesPanel::start_note() {
  emit picked();
  draft_->setFocus();
}

void NotesPanel::list_notes() {
  const QSignalBlocker quiet(list_);
  list_->clear();
  for (const StepNote& note : viewer_.notes()) {
    list_->addItem(tr("Step %1: %2").arg(QString::number(note.step), to_qt(note.text)));
  }
  const QString where = tr("Notes are kept beside the replay, in %1. Send both files to pass them on.")
                            .arg(to_qt(step_notes_path(viewer_.replay().path).filename()));
  const QString& problem = viewer_.notes_problem();
  remark_->setText(problem.isEmpty() ? where : tr("The notes cannot be used: %1").arg(problem));
  invalidate();
}

void NotesPanel::refresh() {
  draft_->setPlaceholderText(tr("A note on step %1").arg(viewer_.step()));
  const std::vector<StepNote>& notes = viewer_.notes();
  const auto is_here = [this](const StepNote& note) {
    return std::min(note.step, viewer_.last_step()) == viewer_.step();
  };
  if (const int row = list_->currentRow(); row < 0 || !is_here(notes.at(row))) {
    const auto here = std::ranges::find_if(notes, is_here);
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(here == notes.end() ? -1 : static_cast<int>(here - notes.begin()),
                         QItemSelectionModel::ClearAndSelect);
  }
  remove_->setEnabled(list_->currentRow() >= 0);
}

}  // namespace ludo
