#include "ui/app/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "platform/system.h"

namespace ludo {
namespace {

constexpr const char* kSourceLanguage = "en";
constexpr const char* kTranslationsFolder = ":/translations";

void install_translator(const QString& file, const QString& folder) {
  auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
  if (translator->load(file, folder)) QCoreApplication::installTranslator(translator.release());
}

}  // namespace

QStringList languages() {
  QStringList codes{kSourceLanguage};
  for (const QFileInfo& file : QDir(kTranslationsFolder).entryInfoList()) codes << file.baseName().section('_', 1);
  return codes;
}

QString language_name(const QString& code) {
  if (code == kSourceLanguage) return "English";  // Qt would say "American English".
  const QString name = QLocale(code).nativeLanguageName();
  return name.left(1).toUpper() + name.mid(1);
}

QString best_language(const QStringList& wishes) {
  for (const QString& wish : wishes) {
    if (QString code = wish.section('-', 0, 0); languages().contains(code)) return code;
  }
  return kSourceLanguage;
}

void use_language(const QString& code) {
  const QLocale system = QLocale::system();
  const QString language = best_language(QStringList{code} + system.uiLanguages());
  // Not the system's locale itself, whose months and lists may be in another language than its messages.
  QLocale::setDefault(QLocale(QLocale(language).language(), system.territory()));

  qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  install_translator("qtbase_" + language,
                     kWindows ? ":/qt-translations" : QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  install_translator("ludostep_" + language, kTranslationsFolder);
}

}  // namespace ludo
