#include "ui/app/stored_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "ui/widgets/widgets.h"

namespace ludo {

QString map_title(const std::string& name) {
  static const QRegularExpression file_like("^[a-z]+(-[a-z]+)*$");
  QString title = QCoreApplication::translate("maps", name.c_str());
  if (file_like.match(title).hasMatch()) title.replace('-', ' ').replace(0, 1, title.front().toUpper());
  return title;
}

QString player_title(const PlayerSpec& player) {
  if (player.is_human()) return QCoreApplication::translate("players", "Person");
  if (!player.is_bot()) return to_qt(player.text());
  return QCoreApplication::translate("players", "Bot: %1")
      .arg(QCoreApplication::translate("bots", player.argument().c_str()));
}

QString outcome_words(Outcome outcome) {
  return std::array{QCoreApplication::translate("outcomes", "won"), QCoreApplication::translate("outcomes", "drew"),
                    QCoreApplication::translate("outcomes", "lost")}
      .at(static_cast<std::size_t>(outcome));
}

QString score_words(const Game& game, const Standing& standing) {
  if (game.score_label.empty()) return {};
  if (standing.setback) {
    return std::array{QCoreApplication::translate("outcomes", "eliminated"),
                      QCoreApplication::translate("outcomes", "wrecked"),
                      QCoreApplication::translate("outcomes", "out of turns")}
        .at(static_cast<std::size_t>(*standing.setback));
  }
  if (!standing.score || standing.failed) return {};
  return QCoreApplication::translate("outcomes", "%1: %2").arg(display(game.score_label)).arg(*standing.score);
}

QString seat_name_list(const Header& header, SeatSet seats) {
  std::vector<std::string> names;
  for (const Seat seat : seats) names.push_back(header.seats[seat].name);
  return name_list(names);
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

}  // namespace ludo
