#include "qtclient/shared/stored_words.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>

#include "qtclient/boards/display.h"
#include "qtclient/shared/widgets.h"

namespace ludo {
namespace {

constexpr qsizetype kTellingLength = 11;  // A pattern with no run of words this long could match by chance.

struct CorePattern {
  std::string text;
  QString longest_run;
  QRegularExpression shape;  // %1 is the group `a1`.
};

CorePattern core_pattern(const QString& text) {
  static const QRegularExpression placeholder("%\\d");
  static const QRegularExpression escaped_placeholder(R"(\\%(\d))");
  const QString shape = QRegularExpression::escape(text).replace(escaped_placeholder, R"((?<a\1>.*?))");
  return {text.toStdString(), std::ranges::max(text.split(placeholder), {}, &QString::size),
          QRegularExpression(QRegularExpression::anchoredPattern(shape))};
}

/// Every catalogue lists them all. The most telling come first.
std::vector<CorePattern> read_core_patterns() {
  QFile catalogue(QDir(":/catalogues").entryInfoList().front().filePath());
  catalogue.open(QIODevice::ReadOnly);
  std::vector<CorePattern> patterns;
  QString context;
  for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"name") context = xml.readElementText();
    if (xml.name() == u"source" && context == "core") patterns.push_back(core_pattern(xml.readElementText()));
  }
  std::erase_if(patterns, [](const CorePattern& pattern) { return pattern.longest_run.size() < kTellingLength; });
  std::ranges::stable_sort(patterns, std::greater(), [](const CorePattern& pattern) { return pattern.text.size(); });
  return patterns;
}

/// Undoes Text::str().
Text text_behind(const QString& english) {
  static const std::vector<CorePattern> patterns = read_core_patterns();
  for (const CorePattern& pattern : patterns) {
    if (!english.contains(pattern.longest_run)) continue;
    const QRegularExpressionMatch match = pattern.shape.match(english);
    if (!match.hasMatch()) continue;
    std::vector<Text> arguments(pattern.shape.captureCount());
    for (std::size_t i = 0; i < arguments.size(); ++i)
      arguments[i] = text_behind(match.captured(QString("a%1").arg(i + 1)));
    return {pattern.text.c_str(), std::move(arguments)};
  }
  return english.toStdString();
}

}  // namespace

QString map_title(const std::string& name) {
  static const QRegularExpression file_like("^[a-z]+(-[a-z]+)*$");
  QString title = QCoreApplication::translate("maps", name.c_str());
  if (file_like.match(title).hasMatch()) title.replace('-', ' ').replace(0, 1, title.front().toUpper());
  return title;
}

QString player_title(const std::string& player) {
  if (player == kHumanPlayer) return QCoreApplication::translate("players", "Person");
  if (!player.starts_with(kBotPrefix)) return to_qt(player);
  return QCoreApplication::translate("players", "Bot: %1")
      .arg(QCoreApplication::translate("bots", player.substr(kBotPrefix.size()).c_str()));
}

QString option_value_words(const OptionSpec& spec, const std::string& value) {
  using enum OptionSpec::Kind;
  if (spec.kind == flag) {
    return value == "true" ? QCoreApplication::translate("options", "yes")
                           : QCoreApplication::translate("options", "no");
  }
  if (spec.kind == number_or_off && value == "off") return QCoreApplication::translate("options", "off");
  return spec.kind == choice ? QCoreApplication::translate("core", value.c_str()) : to_qt(value);
}

QString retranslated(const std::string& english) {
  return display(text_behind(to_qt(english)));
}

QString with_faults_retranslated(QString line, const Ledger& ledger) {
  for (const Seat seat : SeatSet::first(ledger.match().seats())) {
    const std::string& reason = ledger.seat(seat).fault_reason;
    if (!reason.empty() && line.contains(to_qt(reason))) line.replace(to_qt(reason), retranslated(reason));
  }
  return line;
}

}  // namespace ludo
