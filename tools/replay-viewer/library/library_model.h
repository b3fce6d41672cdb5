#pragma once

#include <QAbstractTableModel>

#include "replays/format/verify.h"
#include "ui/app/background.h"

namespace ludo {

/// The replays under a folder. Away from the window's thread it lists them all from their headers, and then verifies
/// them one by one.
class LibraryModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { game, date, players, steps, result, verdict, file, column_count };
  static constexpr int kSortRole = Qt::UserRole;

  struct Row {
    std::filesystem::path path;
    std::array<QString, column_count> cells;
    qint64 played = 0;
    std::uint32_t step_count = 0;
    std::optional<Verdict> found;
    QString reason;
  };

  using QAbstractTableModel::QAbstractTableModel;

  void read_folder(const std::filesystem::path& folder);
  const Row& row_at(int number) const { return rows_[number]; }
  bool reading() const { return reading_; }
  int verified() const { return verified_; }
  /// Why the folder could not be read, or else empty.
  const QString& problem() const { return problem_; }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 signals:
  void progressed();

 private:
  /// On another thread, which reaches the model only through `channel`.
  static void scan(LibraryModel* model, const std::filesystem::path& folder, const BackgroundJob::Channel& channel);
  /// Rows past the last are new; the others have been verified.
  void take_rows(int first, const std::vector<Row>& rows);

  std::vector<Row> rows_;
  int verified_ = 0;
  bool reading_ = false;
  QString problem_;
  BackgroundJob scanning_;
};

}  // namespace ludo
