#include "tools/replay-viewer/export/web_page.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QLocale>

#include "formats/common/html.h"
#include "replays/sidecars/step_notes.h"
#include "tools/replay-viewer/export/page_pictures.h"
#include "tools/replay-viewer/export/page_words.h"
#include "tools/replay-viewer/player/markers.h"
#include "tools/replay-viewer/player/playback.h"
#include "ui/app/language.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

/// A longer match is first tried thinned, to learn what its steps weigh without drawing them all.
constexpr std::uint32_t kTrialPicturesMax = 1000;
/// Neither the replay nor the move lists may take more than one part in so many of a page.
constexpr std::size_t kPageShares = 4;

QByteArray web_file(const QString& name) {
  QFile file(":/web/" + name);
  return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

/// As the player unpacks it: JSON, in a zlib stream, in base64.
QByteArray packed(const QJsonDocument& json) {
  constexpr qsizetype kQtLengthBytes = 4;
  return qCompress(json.toJson(QJsonDocument::Compact)).sliced(kQtLengthBytes).toBase64();
}

QJsonArray parts_json(const MarkupStore& store) {
  QJsonArray parts;
  for (const MarkupStore::Content& part : store.parts()) {
    if (const auto* const text = std::get_if<std::string>(&part)) {
      parts << to_qt(*text);
      continue;
    }
    QJsonArray list;
    for (const MarkupStore::Part inner : std::get<std::vector<MarkupStore::Part>>(part)) list << inner;
    parts << list;
  }
  return parts;
}

class PageWriter {
 public:
  PageWriter(const OpenedReplay& replay, std::uint32_t step, Viewpoint viewpoint, std::span<const StepNote> notes,
             const Bytes& original)
      : replay_(replay),
        timeline_(replay.timeline),
        step_(step),
        viewpoint_(viewpoint),
        words_(timeline_, viewpoint),
        original_(QByteArray::fromStdString(original).toBase64()) {
    for (const StepNote& note : notes) {
      notes_ << QJsonArray{qint64{std::min(note.step, timeline_.steps())}, -1, static_cast<int>(Marker::note),
                           to_qt(note.text)};
    }
  }

  /// In all the languages together, roughly.
  std::size_t moves_bytes() const { return packed(QJsonDocument(words_.moves({}))).size() * languages().size(); }

  Bytes write(const Omissions& omissions) const {
    const QByteArray match = packed(QJsonDocument(match_json(omissions)));
    use_language(language_);
    const QByteArray player = web_file("player.js");
    const QByteArray digest = QCryptographicHash::hash(player, QCryptographicHash::Sha256).toBase64();
    const auto text = [](const QString& words) { return to_qt(escaped(words.toStdString())); };
    // All in one call, so that a name that looks like a place-holder is not taken for one.
    return QString(web_file("page.html"))
        .arg(language_, digest, text(words_.title()), web_file("page.css"), text(words_.result()),
             text(PageWords::apology()), match, original_, player)
        .toStdString();
  }

 private:
  QJsonObject match_json(const Omissions& omissions) const {
    MarkupStore store;
    VectorRecorder recorder(store);
    QJsonObject themes;
    QJsonObject boards;
    QJsonObject editions;
    for (const bool dark : {false, true}) {
      const QString name = dark ? "dark" : "light";
      apply_theme(dark);
      themes[name] = record_theme(recorder, timeline_);
      for (const QString& language : languages()) {
        use_language(language);
        boards[name + ' ' + language] = record_boards(recorder, timeline_, viewpoint_, omissions.stride);
        if (editions.contains(language)) continue;
        editions[language] = QJsonObject{{"name", language_name(language)},
                                         {"labels", words_.labels(omissions)},
                                         {"players", words_.players()},
                                         {"moves", words_.moves(omissions)}};
      }
    }
    const auto size_json = [](QSize size) { return QJsonArray{size.width(), size.height()}; };
    return {{"steps", qint64{timeline_.steps()}},
            {"start", qint64{step_}},
            {"stride", qint64{omissions.stride}},
            {"stepMs", usual_stay_ms(timeline_)},
            {"fileName", original_.isEmpty() ? QString() : replay_.file_name()},
            {"notes", notes_},
            {"sizes", QJsonObject{{"wide", size_json(kWideBoard)}, {"narrow", size_json(kNarrowBoard)}}},
            {"themes", themes},
            {"editions", editions},
            {"boards", boards},
            {"parts", parts_json(store)}};
  }

  const OpenedReplay& replay_;
  const Timeline& timeline_;
  std::uint32_t step_;
  Viewpoint viewpoint_;
  PageWords words_;
  QByteArray original_;
  QJsonArray notes_;
  QString language_ = best_language(QLocale().uiLanguages());  // The writer's, for a reader who speaks none of ours.
};

std::uint32_t divided_up(std::uint64_t dividend, std::uint64_t divisor) {
  return static_cast<std::uint32_t>(std::max<std::uint64_t>(1, (dividend + divisor - 1) / divisor));
}

}  // namespace

Result<Bytes> web_page(const OpenedReplay& replay, std::uint32_t step, Viewpoint viewpoint, std::size_t bytes_max) {
  const Timeline& timeline = replay.timeline;
  viewpoint = timeline.permitted(viewpoint);
  const Result<std::vector<StepNote>> notes = read_step_notes(replay.path);
  LUDO_TRY(notes);
  // The replay shows every seat's secrets. One that is still being written is cut where it was read.
  const bool may_hold_replay = viewpoint.sees_all();
  Omissions omissions{.stride = divided_up(timeline.steps(), kTrialPicturesMax),
                      .replay = may_hold_replay && replay.file_bytes > bytes_max / kPageShares};
  const Result<Bytes> original =
      may_hold_replay && !omissions.replay ? read_file_start(replay.path, replay.file_bytes) : Bytes();
  LUDO_TRY(original);

  const PageWriter writer(replay, step, viewpoint, *notes, *original);
  const bool many_moves = omissions.stride > 1 && writer.moves_bytes() > bytes_max / kPageShares;
  const auto write_with = [&](std::uint32_t stride) {
    omissions.stride = stride;
    omissions.moves = many_moves && stride > 1;
    return writer.write(omissions);
  };
  Bytes page = write_with(omissions.stride);
  // Twice the steps weigh less than twice as much, since they share more, so this errs towards a smaller page.
  const auto fitting_stride = [&] {
    const std::size_t fixed = std::min(original->size() * 4 / 3, page.size());
    return divided_up(std::uint64_t{omissions.stride} * (page.size() - fixed), bytes_max - fixed);
  };
  if (fitting_stride() < omissions.stride) page = write_with(fitting_stride());
  while (page.size() > bytes_max) {
    if (omissions.stride >= timeline.steps()) {
      return Error("%1 does not fit in a web page, even with only its first and last steps: send the replay itself",
                   replay.path.filename().string());
    }
    page = write_with(std::min(timeline.steps(), std::max(fitting_stride(), omissions.stride * 3 / 2)));
  }
  return page;
}

}  // namespace ludo
