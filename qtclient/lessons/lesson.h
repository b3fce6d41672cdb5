#pragma once

#include <QString>
#include <map>

#include "formats/maps/setup_request.h"

class QSettings;

namespace ludo {

inline constexpr Seat kLearner = 0;

/// One text in each language, by the language's code.
struct LessonText {
  std::map<std::string, std::string> by_language;

  /// In the user's language, or else in English. Empty if the lesson leaves the text out.
  QString shown() const;
};

struct LessonStage {
  LessonText text;
  LessonText task;
  LessonText mouse;
  LessonText keys;
  LessonText otherwise;  // For an order that the stage does not allow.

  /// The runs of orders that do the task, in the rules' own words, where `*` stands for any word. In free play they
  /// are only advice.
  std::vector<std::vector<std::string>> ways;
  bool free_play = false;
  Listing goal;                      // Fields of the learner's view. If there are none, free play lasts until the win.
  std::vector<std::string> keep;     // Fields of that view that no order may change.
  std::vector<std::string> replies;  // The rivals' next orders.
};

/// A game's first lesson, as docs/lessons.md describes it.
struct Lesson {
  ResolvedSetup resolved;
  std::optional<BotId> rival_bot;  // It plays once a stage's replies have run out. Without one, rivals do nothing.
  LessonText aim;
  LessonText ending;
  std::vector<LessonStage> stages;
};

/// Reads `lesson.toml` in a folder of the disk or of the program's resources.
Result<Lesson> read_lesson(const Game& game, const QString& folder);

bool has_lesson(const Game& game);
/// The one that the program carries.
Result<Lesson> lesson_of(const Game& game);

bool is_lesson_done(const QSettings& store, const Game& game);
void note_lesson_done(QSettings& store, const Game& game);

}  // namespace ludo
