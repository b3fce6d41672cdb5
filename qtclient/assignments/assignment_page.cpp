#include "qtclient/assignments/assignment_page.h"

#include <QDateTime>
#include <QDir>

#include "ui/app/background.h"
#include "ui/app/thumbnail.h"
#include "ui/widgets/file_choice.h"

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
  news_->layout()->setContentsMargins({});
  const QString game = game_title(assignment_.resolved.setup.game);
  const QString about = assignment_.opponents.empty()
                            ? game
                            : tr("An assignment in %1, against %2").arg(game, name_list(assignment_.opponents));
  QWidget* const games =
      make_panel({plain_label(tr("Your games"), "heading"), news_, {named(attempts_, "attempts"), 1}});
  centre_page(*this, {1240, 760},
              {page_heading(to_qt(assignment_.title), about),
               {hbox({{make_terms_panel(), 2}, {games, 3}}), 1},
               make_buttons()});
  in_background(
      this, [terms = assignment_, student = profile_] { return find_attempts(terms, student); },
      [this](const std::vector<Attempt>& attempts) { show_attempts(attempts); });
}

QWidget* AssignmentPage::make_terms_panel() {
  auto* const picture = new ThumbnailView;
  picture->set_setup(assignment_.resolved.setup);
  picture->setFixedHeight(150);
  auto* const terms = new ScrollList(6);
  for (const Criterion& criterion : assignment_.criteria) {
    QStringList asked;
    for (const Condition& condition : criterion.conditions) asked << condition_words(condition);
    QLayout* const words = vbox({new ElidedLabel(to_qt(criterion.name), {.bold = true}),
                                 new ElidedLabel(asked.join(" · "), {.pixels = 12, .muted = true})},
                                0);
    QLabel* const points = plain_label(tr("%1 pts").arg(figure(criterion.points)));
    terms->add(make_frame(hbox({{words, 1}, points}, kByStyle, {10, 5, 10, 5}), "sunken"));
  }
  terms->add(wrapped_label(!assignment_.mean_of_seeds ? tr("The best game that you hand in counts.")
                           : assignment_.seeds.empty()
                               ? tr("Your grade is the mean of your best games on different seeds. Games needed: %1.")
                                     .arg(assignment_.seed_count)
                               : tr("Hand in a game for each seed: your grade is their mean."),
                           "muted"));
  if (assignment_.host_key) {
    terms->add(wrapped_label(
        tr("Only a game at your teacher's table counts. Join it from the home screen, then come back here to save it."),
        "problem"));
  }
  return make_panel({picture, {terms, 1}});
}

QString AssignmentPage::condition_words(const Condition& condition) {
  using enum Condition::Measure;
  if (condition.measure == finished) return tr("Play to the end, without resigning");
  if (condition.measure == won) return tr("Win the game");
  QStringList bounds;
  if (condition.at_least) bounds << "≥ " + figure(*condition.at_least);
  if (condition.at_most) bounds << "≤ " + figure(*condition.at_most);
  return (condition.measure == rank    ? tr("Rank %1")
          : condition.measure == score ? tr("Score %1")
                                       : tr("Steps %1"))
      .arg(bounds.join(", "));
}

QLayout* AssignmentPage::make_buttons() {
  QPushButton* const go = make_button(assignment_.host_key ? tr("&Practise") : tr("&Play"), "play_assignment", this,
                                      &AssignmentPage::play, {.primary = true});
  go->setMinimumWidth(130);
  QLabel* const caption = plain_label(tr("&Seed"), "muted");
  if (assignment_.seeds.empty()) {
    seed_ = make_line_edit(tr("Seed"), "seed", tr("Any, unless you were given one"));
    seed_->setFixedWidth(260);
    caption->setBuddy(seed_);
    connect(seed_, &QLineEdit::returnPressed, go, &QPushButton::click);
  } else {
    seeds_ = named(new QComboBox, "seeds", tr("Seed"));
    seeds_->setMinimumWidth(90);
    for (const std::uint64_t seed : assignment_.seeds) seeds_->addItem(QString::number(seed));
    caption->setBuddy(seeds_);
  }
  setFocusProxy(go);
  return hbox({make_button(tr("&Back"), "back", this, &AssignmentPage::left),
               make_button(tr("How to play"), "guide", this, &AssignmentPage::guide_asked), Stretch(), caption,
               caption->buddy(), go});
}

void AssignmentPage::play() {
  const QString typed = seeds_ != nullptr ? seeds_->currentText() : seed_->text().trimmed();
  bool is_number = true;
  const std::uint64_t seed = typed.isEmpty() ? random_seed() : typed.toULongLong(&is_number);
  if (!is_number) return news_->post("hand_in", {Notice::Tone::warning, tr("A seed is a whole number, such as 11.")});
  emit play_asked(assignment_request(assignment_, seed, profile_.name));
}

QString AssignmentPage::grade_words(const Mark& mark) const {
  return tr("%1 of %2 points").arg(figure(mark.grade), figure(assignment_.points_max()));
}

void AssignmentPage::show_attempts(const std::vector<Attempt>& attempts) {
  attempts_->clear();
  for (const Attempt& attempt : std::span(attempts).first(std::min(attempts.size(), kAttemptsShownMax))) {
    const bool done = attempt.mark.accepted();
    const std::filesystem::path file = attempt.file;
    const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(attempt.date), tr("d MMM, HH:mm"));
    attempts_->add_row(
        {done ? grade_words(attempt.mark) : tr("Unfinished"),
         tr("Seed %1").arg(attempt.mark.seed) + " · " + date,
         {done ? Notice::Choice{tr("Save for hand-in…"), "hand_in", [this, file] { ask_where_to_hand_in(file); }}
               : Notice::Choice{tr("Resume"), "resume", [this, file] { emit play_asked({ResumePlan{file}}); }},
          {tr("Watch"), "replay", [this, file] { emit watch_asked(file); }}}});
  }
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
