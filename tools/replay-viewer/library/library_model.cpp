#include "tools/replay-viewer/library/library_model.h"

#include <QElapsedTimer>
#include <QPixmapCache>

#include "tools/replay-viewer/player/match_details.h"
#include "tools/replay-viewer/player/trust_banner.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

// Few enough rows at a time that sorting them in never holds up the window.
constexpr std::size_t kLibraryBatchRows = 100;
constexpr int kLibraryBatchMs = 100;

void fill_from_header(LibraryModel::Row& row) {
  const Result<Header> header = read_header(row.path);
  if (!header) return;
  row.cells[LibraryModel::game] = game_title(header->setup.game);
  row.cells[LibraryModel::date] = local_date(*header);
  row.cells[LibraryModel::players] = to_qt(join(header->seat_names(), ", "));
  row.played = header->date;
}

void fill_from_verdict(LibraryModel::Row& row) {
  const Verification verification = verify_file(row.path);
  row.found = verification.verdict;
  row.cells[LibraryModel::verdict] = display(verdict_title(verification.verdict));
  const std::optional<MatchState>& state = verification.state;
  row.reason = display(verification.reason, state ? state->header().seat_names() : std::vector<std::string>());
  if (!state) return;
  row.step_count = state->match().step();
  row.cells[LibraryModel::steps] = QString::number(row.step_count);
  row.cells[LibraryModel::result] = result_in_words(*state);
}

QPixmap verdict_picture(Verdict verdict) {
  const QString key = QString("verdict %1 %2").arg(static_cast<int>(verdict)).arg(theme().panel.name());
  QPixmap picture;
  if (QPixmapCache::find(key, &picture)) return picture;
  picture = make_pixmap(
      {14, 14}, [verdict](QPainter& painter, const QRectF& area) { draw_verdict(painter, area, verdict); }, 3);
  QPixmapCache::insert(key, picture);
  return picture;
}

}  // namespace

void LibraryModel::read_folder(const std::filesystem::path& folder) {
  beginResetModel();
  rows_.clear();
  endResetModel();
  verified_ = 0;
  reading_ = true;
  problem_.clear();
  scanning_.start([this, folder](const BackgroundJob::Channel& channel) { scan(this, folder, channel); });
  emit progressed();
}

void LibraryModel::scan(LibraryModel* model, const std::filesystem::path& folder,
                        const BackgroundJob::Channel& channel) {
  const Result<std::vector<std::filesystem::path>> files = find_replays(std::array{folder.string()});
  std::vector<Row> rows;
  for (const std::filesystem::path& path : files ? *files : std::vector<std::filesystem::path>()) {
    rows.emplace_back(Row{path}).cells[file] = to_qt(path.lexically_relative(folder));
  }
  for (const auto fill : {fill_from_header, fill_from_verdict}) {
    for (std::size_t next = 0; next < rows.size() && !channel.cancelled->load();) {
      const std::size_t first = next;
      QElapsedTimer clock;
      clock.start();
      do {
        fill(rows[next++]);
      } while (next < std::min(rows.size(), first + kLibraryBatchRows) && !clock.hasExpired(kLibraryBatchMs));
      channel.post([model, first, batch = std::vector(rows.begin() + first, rows.begin() + next)] {
        model->take_rows(static_cast<int>(first), batch);
      });
    }
  }
  channel.post([model, problem = files ? QString() : display(files.error().text())] {
    model->problem_ = problem;
    model->reading_ = false;
    emit model->progressed();
  });
}

void LibraryModel::take_rows(int first, const std::vector<Row>& rows) {
  const int last = first + static_cast<int>(rows.size()) - 1;
  if (first == rowCount()) {
    beginInsertRows({}, first, last);
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    endInsertRows();
  } else {
    std::ranges::copy(rows, rows_.begin() + first);
    verified_ = last + 1;
    emit dataChanged(index(first, steps), index(last, verdict));
  }
  emit progressed();
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LibraryModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(column_count);
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
  const Row& row = rows_[index.row()];
  const int column = index.column();
  if (role == kSortRole && column == date) return row.played;
  if (role == kSortRole && column == steps) return row.step_count;
  if (role == Qt::DisplayRole || role == kSortRole) return row.cells[column];
  if (role == Qt::ToolTipRole) return plain_tooltip(column == verdict ? row.reason : row.cells[column]);
  if (role == Qt::DecorationRole && column == verdict && row.found) return verdict_picture(*row.found);
  return {};
}

QVariant LibraryModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
  return std::array{tr("Game"), tr("Date"), tr("Players"), tr("Steps"), tr("Result"), tr("Verdict"), tr("File")}.at(
      section);
}

}  // namespace ludo
