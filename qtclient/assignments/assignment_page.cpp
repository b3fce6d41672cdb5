#include "qtclient/assignments/assignment_page.h"

#include <QDateTime>
#include <QDir>
#include <QScrollArea>

#include "qtclient/model/background.h"
#include "ui/app/thumbnail.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/marks.h"

namespace ludo {
namespace {

constexpr std::size_t kAttemptsShownMax = 100;

QString figure(double number) {
  return QLocale().toString(number, 'g', 12);
}

}  // namespace

AssignmentPage::AssignmentPage(Assignment assignment, Profile profile)
    : assignment_(std::move(assignment)),
      profile_(std::move(profile)),
      attempts_(new RowList(tr("Play to the end, then choose Save for hand-in."))) {
  attempts_->setObjectName("attempts");
  QVBoxLayout* const page = centred_page(*this, {1240, 760});
  auto* const heading = new QVBoxLayout;
  heading->setSpacing(0);
  heading->addWidget(new ElidedLabel(to_qt(assignment_.title), {.pixels = 22, .bold = true}));
  heading->addWidget(
      new ElidedLabel(tr("An assignment in %1, against %2")
                          .arg(game_title(assignment_.resolved.setup.game), name_list(assignment_.opponents)),
                      {.muted = true}));
  page->addLayout(heading);
  auto* const row = new QHBoxLayout;
  page->addLayout(row, 1);
  add_terms_panel(*row);
  QVBoxLayout* const games = add_panel(*row, 3, tr("Your games"));
  news_->layout()->setContentsMargins({});
  games->addWidget(news_);
  games->addWidget(attempts_, 1);
  page->addLayout(make_buttons());
  in_background(
      this, [terms = assignment_, student = profile_] { return find_attempts(terms, student); },
      [this](const std::vector<Attempt>& attempts) { show_attempts(attempts); });
}

void AssignmentPage::add_terms_panel(QBoxLayout& row) {
  QVBoxLayout* const panel = add_panel(row, 2);
  auto* const picture = new ThumbnailView;
  picture->set_setup(assignment_.resolved.setup);
  picture->setFixedHeight(150);
  panel->addWidget(picture);
  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  column->setContentsMargins({});
  for (const Criterion& criterion : assignment_.criteria) {
    auto* const plate = new QFrame;
    plate->setProperty("sunken", true);
    auto* const grid = new QGridLayout(plate);
    grid->setContentsMargins(10, 5, 10, 5);
    grid->setVerticalSpacing(0);
    grid->addWidget(new ElidedLabel(to_qt(criterion.name), {.bold = true}), 0, 0);
    grid->addWidget(new ElidedLabel(criterion_words(criterion), {.pixels = 12, .muted = true}), 1, 0);
    grid->addWidget(plain_label(tr("%1 pts").arg(figure(criterion.points))), 0, 1, 2, 1);
    column->addWidget(plate);
  }
  column->addWidget(wrapped_label(assignment_.mean_of_seeds
                                      ? tr("Hand in a game for each seed: your grade is their mean.")
                                      : tr("The best game that you hand in counts."),
                                  "muted"));
  if (assignment_.host_key) {
    column->addWidget(wrapped_label(
        tr("Only a game at your teacher's table counts. Join it from the home screen, then come back here to save it."),
        "problem"));
  }
  column->addStretch();
  panel->addWidget(scrolling(content), 1);
}

QString AssignmentPage::criterion_words(const Criterion& criterion) {
  using enum Criterion::Measure;
  if (criterion.measure == finished) return tr("Play to the end, without resigning");
  QStringList bounds;
  if (criterion.at_least) bounds << "≥ " + figure(*criterion.at_least);
  if (criterion.at_most) bounds << "≤ " + figure(*criterion.at_most);
  return (criterion.measure == rank    ? tr("Rank %1")
          : criterion.measure == score ? tr("Score %1")
                                       : tr("Steps %1"))
      .arg(bounds.join(", "));
}

QLayout* AssignmentPage::make_buttons() {
  QPushButton* const back = make_button(tr("&Back"), "back");
  QPushButton* const guide = make_button(tr("How to play"), "guide");
  QPushButton* const go =
      make_button(assignment_.host_key ? tr("&Practise") : tr("&Play"), "play_assignment", Emphasis::primary);
  go->setMinimumWidth(130);
  QLabel* const caption = plain_label(tr("&Seed"), "muted");
  if (assignment_.seeds.empty()) {
    seed_ = make_line_edit(tr("Seed"), "seed", tr("Any, unless you were given one"));
    seed_->setFixedWidth(260);
    caption->setBuddy(seed_);
    connect(seed_, &QLineEdit::returnPressed, go, &QPushButton::click);
  } else {
    seeds_ = new QComboBox;
    seeds_->setObjectName("seeds");
    seeds_->setAccessibleName(tr("Seed"));
    seeds_->setMinimumWidth(90);
    for (const std::uint64_t seed : assignment_.seeds) seeds_->addItem(QString::number(seed));
    caption->setBuddy(seeds_);
  }
  connect(back, &QPushButton::clicked, this, &AssignmentPage::left);
  connect(guide, &QPushButton::clicked, this, &AssignmentPage::guide_asked);
  connect(go, &QPushButton::clicked, this, &AssignmentPage::play);
  setFocusProxy(go);
  auto* const row = new QHBoxLayout;
  row->addWidget(back);
  row->addWidget(guide);
  row->addStretch();
  row->addWidget(caption);
  row->addWidget(caption->buddy());
  row->addWidget(go);
  return row;
}

void AssignmentPage::play() {
  const QString typed = seeds_ != nullptr ? seeds_->currentText() : seed_->text().trimmed();
  bool is_number = true;
  const std::uint64_t seed = typed.isEmpty() ? random_seed() : typed.toULongLong(&is_number);
  if (!is_number) return news_->post("hand_in", {Notice::Tone::warning, tr("A seed is a whole number, such as 11.")});
  emit play_asked(assignment_visit(assignment_, seed, profile_.name));
}

QString AssignmentPage::grade_words(const Mark& mark) const {
  return tr("%1 of %2 points").arg(figure(mark.grade), figure(assignment_.points_max()));
}

void AssignmentPage::show_attempts(const std::vector<Attempt>& attempts) {
  std::vector<RowList::Row> rows;
  for (const Attempt& attempt : std::span(attempts).first(std::min(attempts.size(), kAttemptsShownMax))) {
    const bool done = attempt.mark.accepted();
    const std::filesystem::path file = attempt.file;
    const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(attempt.date), tr("d MMM, HH:mm"));
    rows.push_back(
        {done ? grade_words(attempt.mark) : tr("Unfinished"),
         tr("Seed %1").arg(attempt.mark.seed) + " · " + date,
         {done ? Notice::Choice{tr("Save for hand-in…"), "hand_in", [this, file] { ask_where_to_hand_in(file); }}
               : Notice::Choice{tr("Resume"), "resume", [this, file] { emit resume_asked(file); }},
          {tr("Watch"), "replay", [this, file] { emit watch_asked(file); }}}});
  }
  attempts_->set_rows(rows);
  const auto unplayed = std::ranges::find_if(assignment_.seeds, [&](std::uint64_t seed) {
    return std::ranges::none_of(attempts, [seed](const Attempt& attempt) { return attempt.mark.seed == seed; });
  });
  if (unplayed != assignment_.seeds.end() && seeds_->currentIndex() == 0) {
    seeds_->setCurrentIndex(static_cast<int>(unplayed - assignment_.seeds.begin()));
  }
}

void AssignmentPage::ask_where_to_hand_in(const std::filesystem::path& replay) {
  const Result<Header> header = read_header(replay);
  const QString name =
      file_stem(assignment_.title + " " + profile_.name + " " + (header ? std::to_string(header->setup.seed) : ""));
  ask_for_new_file(*this, tr("Save for hand-in"), QDir::home().filePath(name + ".replay"), tr("Replays (*.replay)"),
                   [this, replay](const std::filesystem::path& copy) { hand_in(replay, copy); });
}

void AssignmentPage::hand_in(const std::filesystem::path& replay, const std::filesystem::path& copy) {
  in_background(
      this, [terms = assignment_, replay, copy] { return save_for_hand_in(terms, replay, copy); },
      [this, copy](const Result<Mark>& mark) {
        if (!mark) return news_->post("hand_in", {Notice::Tone::danger, sentence(mark.error().text())});
        news_->post("hand_in", {.text = tr("Saved as %1. Hand in that file: it earns %2 of %3 points.")
                                            .arg(to_qt(copy), figure(mark->grade), figure(assignment_.points_max()))});
        if (const Result<Header> header = read_header(copy); header && !header->machine_with(profile_.identity.key())) {
          news_->post("second_key", {Notice::Tone::warning,
                                     tr("Another window was using your key, so this game has a different one. If "
                                        "your teacher has a roster of keys, close that window and play again.")});
        }
      });
}

}  // namespace ludo
