#include "tests/ui/boards/support/readability.h"

#include "tests/ui/boards/support/board_rig.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/app/language.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

struct BoardUse {
  const char* name;
  QSize size;
  bool played;
};

constexpr std::array kBoardUses{BoardUse{"laptop", {1050, 680}, true}, BoardUse{"4k", {3500, 2050}, true},
                                BoardUse{"page", {900, 600}, false}, BoardUse{"half", {560, 560}, false},
                                BoardUse{"phone", {480, 520}, false}};

std::vector<std::unique_ptr<AnyMatch>> some_positions(const SetupRequest& request) {
  constexpr std::size_t kStepsMax = 600;
  std::vector<std::unique_ptr<AnyMatch>> all;
  all.push_back(start_match(request));
  all.back()->keep_events(true);
  while (!all.back()->is_over() && all.size() < kStepsMax) {
    all.push_back(all.back()->clone());
    must(all.back()->apply(bot_orders(*all.back(), {"best"})));
  }
  std::vector<std::unique_ptr<AnyMatch>> some;
  for (const int percent : {0, 30, 60, 90, 100}) some.push_back(all[(all.size() - 1) * percent / 100]->clone());
  return some;
}

void show_position(Board& board, const AnyMatch& match, bool played) {
  const Seat seat = match.is_over() ? 0 : match.to_play().front();
  if (match.is_over()) board.set_standings(with_outcomes(match.standings(), match.resigned()));
  board.show_scene(match.scene(played ? Viewpoint::of(seat) : Viewpoint::everything()));
  board.set_accepts_orders(played && !match.is_over());
  if (board.accepts_orders()) board.show_hint(match.bot_order(*match.game().find_bot("best"), seat));
  QCoreApplication::processEvents();
}

}  // namespace

void expect_readable_match(const SetupRequest& request) {
  const std::vector<std::unique_ptr<AnyMatch>> positions = some_positions(request);
  std::vector<std::string> names{"Alice", "Robot 2", "Maximilienne", "Zoë"};
  while (std::ssize(names) < request.seats) names.push_back("Robot " + std::to_string(names.size() + 1));
  names.resize(request.seats);
  for (const QString& language : languages()) {
    use_language(language);
    apply_theme(language == "en");
    for (const BoardUse& use : kBoardUses) {
      const std::unique_ptr<Board> board(make_board(positions.front()->game()));
      board->set_seat_names(names);
      board->set_tick_ms(positions.front()->timing().tick_ms);
      board->setAttribute(Qt::WA_DontShowOnScreen);
      board->resize(use.size);
      board->show();
      for (const std::unique_ptr<AnyMatch>& match : positions) {
        show_position(*board, *match, use.played);
        const QString name = QString("%1-%2-seats-%3-%4-step-%5")
                                 .arg(request.game.c_str(), QString::number(request.seats), use.name, language)
                                 .arg(match->step());
        EXPECT_EQ(board->size(), use.size) << name.toStdString();
        EXPECT_EQ(text_faults(*board, names), std::vector<std::string>()) << name.toStdString();
        // These are slow to save.
        if (use.size.width() < 2000 || match == positions[2]) keep_picture(*board, name);
      }
    }
  }
  use_language("en");
  QLocale::setDefault(QLocale::system());
  apply_theme(true);
}

}  // namespace ludo
