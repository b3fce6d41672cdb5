#include "qtclient/lessons/lesson.h"

#include <QFile>
#include <QLocale>
#include <QSettings>

#include "formats/common/toml_file.h"
#include "ui/widgets/qt_text.h"

namespace ludo {
namespace {

constexpr const char* kLessonFile = "/lesson.toml";

QString lesson_folder(const Game& game) {
  return ":/lessons/" + to_qt(game.name);
}

QString lesson_key(const Game& game) {
  return "lessons_done/" + to_qt(game.name);
}

Result<std::string> read_lesson_file(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return Error("%1: %2", path.toStdString(), file.errorString().toStdString());
  return file.readAll().toStdString();
}

LessonText read_lesson_text(const TomlValue& value) {
  LessonText text;
  if (value.present()) value.required("en");
  for (const TomlValue& language : value.entries()) text.by_language[language.key()] = language.text();
  return text;
}

ResolvedSetup read_lesson_setup(const Game& game, const TomlValue& root, const QString& folder) {
  SetupRequest request{.game = game.name,
                       .seats = static_cast<int>(root.required("seats").integer(game.seats_min, game.seats_max)),
                       .seed = static_cast<std::uint64_t>(root.required("seed").integer(0, INT64_MAX))};
  for (const TomlValue& option : root["options"].entries()) request.options.push_back({option.key(), option.typed()});
  const TomlValue map = root["map"];
  const QString own_map = folder + '/' + to_qt(map.text_or(""));
  const bool has_own_map = map.present() && map_reader(game) != nullptr && QFile::exists(own_map);
  if (!has_own_map) request.map = map.text_or("");
  ResolvedSetup resolved = root.checked(resolve_setup(request));
  if (has_own_map) {
    resolved.setup.map = map.checked(map_reader(game)(map.checked(read_lesson_file(own_map)))).front().bytes;
    resolved.prepared = map.checked(game.prepare(game, resolved.setup));
  }
  return resolved;
}

/// Each as the rules write it, so that it can be compared with the learner's.
std::vector<std::string> read_lesson_orders(const TomlValue& list, const AnyMatch& match, bool patterns = false) {
  std::vector<std::string> orders;
  for (const TomlValue& item : list.items()) {
    const std::string words = item.text();
    const bool is_pattern = patterns && words.find('*') != std::string::npos;
    orders.push_back(is_pattern ? words : item.checked(match.order_words(item.checked(match.parse_order(words)))));
  }
  return orders;
}

LessonStage read_lesson_stage(const TomlValue& table, const AnyMatch& start) {
  table.allow_only({"text", "task", "mouse", "keys", "otherwise", "orders", "also", "goal", "keep", "replies"});
  const TomlValue goal = table["goal"];
  LessonStage stage{.text = read_lesson_text(table.required("text")),
                    .task = read_lesson_text(table.required("task")),
                    .mouse = read_lesson_text(table["mouse"]),
                    .keys = read_lesson_text(table["keys"]),
                    .otherwise = read_lesson_text(table["otherwise"]),
                    .ways = {read_lesson_orders(table["orders"], start)},
                    .free_play = goal.present(),
                    .replies = read_lesson_orders(table["replies"], start)};
  if (!stage.free_play && stage.ways.front().empty()) table.fail(i18n("a stage needs orders or a goal"));
  for (const TomlValue& way : table["also"].items()) stage.ways.push_back(read_lesson_orders(way, start, true));

  const Listing fields = list_fields(start.view_fields(Viewpoint::of(kLearner)));
  const auto known_field = [&](const TomlValue& place, const std::string& path) {
    if (std::ranges::count(fields, path, &FieldValue::path) == 0) place.fail(i18n("the view has no field %1", path));
    return path;
  };
  if (goal.is_table()) {
    for (const TomlValue& field : goal.entries())
      stage.goal.push_back({known_field(field, field.key()), field.typed()});
  } else {
    goal.choice({"win"});
  }
  for (const TomlValue& field : table["keep"].items()) stage.keep.push_back(known_field(field, field.text()));
  return stage;
}

}  // namespace

QString LessonText::shown() const {
  for (const std::string& language : {QLocale().name().left(2).toStdString(), std::string("en")}) {
    if (by_language.contains(language)) return to_qt(by_language.at(language));
  }
  return {};
}

Result<Lesson> read_lesson(const Game& game, const QString& folder) {
  const Result<std::string> text = read_lesson_file(folder + kLessonFile);
  LUDO_TRY(text);
  Lesson lesson;
  const Result<void> read = parse_toml(*text, (folder + kLessonFile).toStdString(), [&](const TomlValue& root) {
    root.allow_only({"seats", "seed", "map", "options", "rivals", "aim", "ending", "stage"});
    lesson.resolved = read_lesson_setup(game, root, folder);
    if (const TomlValue bot = root["rivals"]; bot.present()) lesson.rival_bot = bot.checked(game.find_bot(bot.text()));
    lesson.aim = read_lesson_text(root.required("aim"));
    lesson.ending = read_lesson_text(root.required("ending"));
    const std::unique_ptr<AnyMatch> start = lesson.resolved.prepared->start(lesson.resolved.setup.seed);
    for (const TomlValue& stage : root["stage"].items()) lesson.stages.push_back(read_lesson_stage(stage, *start));
    if (lesson.stages.empty()) root.fail(i18n("the key \"%1\" is missing", "stage"));
  });
  LUDO_TRY(read);
  return lesson;
}

bool has_lesson(const Game& game) {
  return QFile::exists(lesson_folder(game) + kLessonFile);
}

Result<Lesson> lesson_of(const Game& game) {
  return read_lesson(game, lesson_folder(game));
}

bool is_lesson_done(const QSettings& store, const Game& game) {
  return store.value(lesson_key(game)).toBool();
}

void note_lesson_done(QSettings& store, const Game& game) {
  store.setValue(lesson_key(game), true);
  store.sync();
}

}  // namespace ludo
