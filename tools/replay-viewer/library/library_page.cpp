#include "tools/replay-viewer/library/library_page.h"

#include <QHeaderView>
#include <QTableView>

#include "platform/files.h"

namespace ludo {
namespace {

/// Keeps the rows in which every word of the search is found, in any column.
class WordSearch : public QSortFilterProxyModel {
 public:
  using QSortFilterProxyModel::QSortFilterProxyModel;

  void search_for(const QString& text) {
    words_ = text.split(' ', Qt::SkipEmptyParts);
    invalidate();  // Taking thousands of scattered rows out one by one is far slower than starting again.
  }

 protected:
  bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
    const auto& cells = static_cast<const LibraryModel*>(sourceModel())->row_at(row).cells;
    return std::ranges::all_of(words_, [&](const QString& word) {
      return std::ranges::any_of(cells, [&](const QString& cell) { return cell.contains(word, Qt::CaseInsensitive); });
    });
  }

 private:
  QStringList words_;
};

}  // namespace

LibraryPage::LibraryPage()
    : model_(new LibraryModel(this)),
      folder_label_(new ElidedLabel({}, {})),
      search_(make_line_edit(tr("Search the replays"), "library_search",
                             tr("Search by game, player, date, verdict or file"))),
      table_(named(new QTableView, "library", tr("Replays"))),
      empty_note_(wrapped_label({}, "muted")),
      status_(plain_label({}, "muted")),
      watch_(make_button({}, "watch", {.primary = true})) {
  auto* const word_search = new WordSearch(this);
  sorted_ = word_search;
  set_up_table();
  search_->setClearButtonEnabled(true);
  search_->setMinimumHeight(30);
  empty_note_->setAlignment(Qt::AlignCenter);
  QLayout* const top = hbox({plain_label(tr("Replays"), "heading"),
                             {folder_label_, 1},
                             make_button(tr("Open a replay…"), "open_file", this, &LibraryPage::file_wanted),
                             make_button(tr("Open a folder…"), "open_folder", this, &LibraryPage::folder_wanted)},
                            12);
  setLayout(vbox({top, search_, {table_, 1}, hbox({{status_, 1}, watch_})}, 8, {16, 12, 16, 12}));
  table_->viewport()->setLayout(vbox({empty_note_}));

  const auto watch = [this] {
    if (watch_->isEnabled()) emit chosen(selection());
  };
  connect(watch_, &QPushButton::clicked, this, watch);
  connect(table_, &QTableView::activated, this, watch);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryPage::show_status);
  connect(model_, &LibraryModel::progressed, this, &LibraryPage::show_status);
  connect(search_, &QLineEdit::textChanged, this, [this, word_search](const QString& text) {
    table_->clearSelection();
    word_search->search_for(text);
    show_status();
  });
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    table_->selectRow(0);
    table_->setFocus();
  });
  setFocusProxy(search_);
  show_status();
}

void LibraryPage::set_up_table() {
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(LibraryModel::kSortRole);
  sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
  table_->setModel(sorted_);
  table_->setFrameShape(QFrame::NoFrame);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setAlternatingRowColors(true);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setTabKeyNavigation(false);
  table_->setSortingEnabled(true);
  table_->sortByColumn(LibraryModel::date, Qt::DescendingOrder);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(28);
  QHeaderView& header = *table_->horizontalHeader();
  header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  header.setHighlightSections(false);
  header.resizeSection(LibraryModel::game, 110);
  header.resizeSection(LibraryModel::date, 135);
  header.resizeSection(LibraryModel::steps, 70);
  header.resizeSection(LibraryModel::verdict, 125);
  for (const int column : {LibraryModel::players, LibraryModel::result, LibraryModel::file}) {
    header.setSectionResizeMode(column, QHeaderView::Stretch);
  }
}

void LibraryPage::show_folder(const std::filesystem::path& folder) {
  folder_ = folder;
  folder_label_->set_text(to_qt(folder));
  model_->read_folder(folder);
}

void LibraryPage::start_search() {
  search_->setFocus();
  search_->selectAll();
}

std::vector<std::filesystem::path> LibraryPage::selection() const {
  std::vector<std::filesystem::path> paths;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    // A third is enough to know that there are too many.
    for (int row = range.top(); row <= range.bottom() && paths.size() < 3; ++row) {
      const std::filesystem::path& path = model_->row_at(sorted_->mapToSource(sorted_->index(row, 0)).row()).path;
      if (std::ranges::find(paths, path) == paths.end()) paths.push_back(path);
    }
  }
  return paths;
}

void LibraryPage::show_status() {
  const std::size_t selected = selection().size();
  watch_->setEnabled(selected == 1 || selected == 2);
  watch_->setText(selected == 2 ? tr("Compare") : tr("Watch"));
  const int all = model_->rowCount();
  status_->setText(model_->reading()
                       ? tr("Verifying: %1 of %2").arg(model_->verified()).arg(all)
                       : tr("Shown: %1 of %2. Select two to compare them.").arg(sorted_->rowCount()).arg(all));
  empty_note_->setVisible(sorted_->rowCount() == 0 && !model_->reading());
  const bool unreadable = !model_->problem().isEmpty() && file_exists(folder_);
  const QString why_none =
      unreadable ? model_->problem()
                 : tr("No replays here yet.\nDrop a replay or a folder on this window, or open one above.");
  empty_note_->setText(all > 0 ? tr("No replay matches.") : why_none);
}

}  // namespace ludo
