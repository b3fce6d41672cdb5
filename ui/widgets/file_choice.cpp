#include "ui/widgets/file_choice.h"

#include <QFileDialog>
#include <QRegularExpression>

#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QFileDialog* file_dialog(QWidget& owner, const QString& title, const QString& place, const QString& filter,
                         UseFile use) {
  auto* const dialog = new QFileDialog(&owner, title, place, filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, &owner,
                   [use = std::move(use)](const QString& file) { use(to_path(file)); });
  return dialog;
}

}  // namespace

void ask_for_file(QWidget& owner, const QString& title, const QString& folder, const QString& filter, UseFile use) {
  QFileDialog* const dialog = file_dialog(owner, title, folder, filter, std::move(use));
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void ask_for_folder(QWidget& owner, const QString& title, const QString& folder, UseFile use) {
  QFileDialog* const dialog = file_dialog(owner, title, folder, {}, std::move(use));
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void ask_for_export(QWidget& owner, const QString& title, const QString& stem, const QStringList& filters,
                    UseFile use) {
  const auto ending = [](const QString& filter) { return filter.section("*.", -1).chopped(1); };
  QFileDialog* const dialog =
      file_dialog(owner, title, stem + "." + ending(filters.front()), filters.join(";;"), std::move(use));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(ending(filters.front()));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog, ending](const QString& filter) { dialog->setDefaultSuffix(ending(filter)); });
  dialog->open();
}

void ask_for_new_file(QWidget& owner, const QString& title, const QString& suggested, const QString& filter,
                      UseFile use) {
  QFileDialog* const dialog = file_dialog(owner, title, suggested, filter, std::move(use));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
  dialog->open();
}

QString file_stem(const std::string& words) {
  const QString stem = to_qt(words).split(QRegularExpression("[^\\p{L}\\p{N}]+"), Qt::SkipEmptyParts).join('-');
  return stem.isEmpty() ? "ludostep" : stem;
}

}  // namespace ludo
