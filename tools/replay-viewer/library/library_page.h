#pragma once

#include <QSortFilterProxyModel>

#include "tools/replay-viewer/library/library_model.h"
#include "ui/widgets/layouts.h"

class QTableView;

namespace ludo {

/// A folder of replays as a table to sort and search.
class LibraryPage : public QWidget {
  Q_OBJECT

 public:
  LibraryPage();

  void show_folder(const std::filesystem::path& folder);
  const std::filesystem::path& folder() const { return folder_; }
  const LibraryModel& model() const { return *model_; }
  void start_search();

 signals:
  /// One replay to watch, or two to compare.
  void chosen(const std::vector<std::filesystem::path>& replays);
  void file_wanted();
  void folder_wanted();

 private:
  void set_up_table();
  std::vector<std::filesystem::path> selection() const;
  void show_status();

  std::filesystem::path folder_;
  LibraryModel* model_;
  QSortFilterProxyModel* sorted_ = nullptr;
  ElidedLabel* folder_label_;
  QLineEdit* search_;
  QTableView* table_;
  QLabel* empty_note_;
  QLabel* status_;
  QPushButton* watch_;
};

}  // namespace ludo
