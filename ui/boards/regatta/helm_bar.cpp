#include "ui/boards/regatta/helm_bar.h"

#include "ui/boards/input.h"
#include "ui/boards/regatta/camera.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/widgets.h"

namespace ludo::regatta {
namespace {

constexpr int kLeftToHelm = -2;
constexpr int kResting = -1;

void set_slider(QSlider* slider, int least, int most, int value, int step = 1) {
  const QSignalBlocker quiet(slider);
  slider->setRange(least, most);
  slider->setSingleStep(step);
  slider->setPageStep(step);
  slider->setValue(value);
}

/// It takes the room that there is, and leaves the keys to the board unless it is reached with Tab.
void make_yielding(QWidget* widget) {
  widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  if (widget->focusPolicy() != Qt::NoFocus) widget->setFocusPolicy(Qt::TabFocus);
}

}  // namespace

template <typename Widget>
HelmBar::Control<Widget> HelmBar::add_control(int row, Widget* input, const char* name, const QString& tip,
                                              int stretch) {
  auto* column = new QWidget(this);
  auto* caption = new QLabel(column);
  column->setLayout(vbox({caption, named(input, name, tip)}, 2, {}));
  for (QWidget* part : std::array<QWidget*, 2>{caption, input}) make_yielding(part);
  input->setMinimumHeight(24);
  column->setToolTip(tip);
  rows_[row]->addWidget(column, stretch);
  return {caption, input};
}

HelmBar::HelmBar(Planner& planner, QWidget* parent) : QFrame(parent), planner_(planner) {
  setProperty("panel", true);
  setAccessibleName(tr("The helm"));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  rows_ = {hbox({}, 12, {}), hbox({}, 12, {})};
  setLayout(hbox({{rows_[0], 1}, rows_[1]}, 12, {12, 7, 10, 7}));
  speed_ = add_control(0, new QSlider(Qt::Horizontal), "speed", tr("Speed from the oars (Up, Down)"), 4);
  turn_ = add_control(0, new QSlider(Qt::Horizontal), "turn", tr("Turn (Left, Right), or click on the sea"), 6);
  sails_ = add_control(0, new QSlider(Qt::Horizontal), "sails", tr("Open sails (S)"), 3);
  guns_ = add_control(1, new QComboBox, "guns", tr("Orders for the guns (G)"), 0);
  guns_.input->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
  guns_.caption->setText(tr("Guns"));
  guns_.input->addItems(
      {tr("Fire at will"), tr("Fire to port"), tr("Fire to starboard"), tr("Reload only"), tr("Stand down")});

  watch_ = board_button(this, "watch", tr("Watch"), tr("Man the crow's nest, to see five times as far next turn (W)"),
                        [this] { planner_.edit([](HelmSettings& settings) { settings.watch = !settings.watch; }); });
  watch_->setCheckable(true);
  auto* commit =
      board_button(this, "commit", tr("End turn"), tr("Give these orders (Enter)"), [this] { emit committed(); });
  commit->setProperty("primary", true);
  for (QPushButton* button : {watch_, commit}) rows_[1]->addWidget(button);

  const auto bind = [this](QSlider* slider, int HelmSettings::* setting, int sign) {
    connect(slider, &QSlider::valueChanged, this, [this, setting, sign](int value) {
      planner_.edit([&](HelmSettings& settings) { settings.*setting = sign * value; });
    });
  };
  bind(speed_.input, &HelmSettings::speed, 1);
  bind(turn_.input, &HelmSettings::degrees, -1);  // Port is to the left.
  bind(sails_.input, &HelmSettings::sails, 1);
  connect(guns_.input, &QComboBox::activated, this, [this](int index) {
    planner_.edit([&](HelmSettings& settings) { settings.gunnery = static_cast<Gunnery>(index); });
  });
  connect(&planner, &Planner::changed, this, &HelmBar::show_draft);
}

void HelmBar::set_narrow(bool narrow) {
  auto* const both = static_cast<QBoxLayout*>(layout());
  both->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  both->setSpacing(narrow ? 4 : 12);
  guns_.caption->setVisible(!narrow);
}

void HelmBar::show_draft() {
  using Kind = Equipment::Kind;
  const ShipDesign& design = planner_.design();
  const HelmSettings& settings = planner_.settings();
  setEnabled(planner_.active());
  speed_.input->parentWidget()->setVisible(design.count(Kind::oar) > 0);
  sails_.input->parentWidget()->setVisible(design.count(Kind::sail) > 0);
  guns_.input->parentWidget()->setVisible(design.count(Kind::cannon) > 0);
  watch_->setVisible(design.count(Kind::watch) > 0);
  set_slider(speed_.input, 0, planner_.speed_steps(), settings.speed);
  set_slider(turn_.input, -planner_.degrees_max(), planner_.degrees_max(), -settings.degrees, planner_.degrees_step());
  set_slider(sails_.input, 0, design.count(Kind::sail), settings.sails);
  guns_.input->setCurrentIndex(static_cast<int>(settings.gunnery));
  watch_->setChecked(settings.watch);
  if (!planner_.active()) {
    speed_.caption->setText(tr("Oars"));
    turn_.caption->setText(tr("Turn"));
    sails_.caption->setText(tr("Sails"));
    return;
  }
  const Forecast& prediction = planner_.prediction();
  const int degrees = qRound(in_degrees(prediction.work.drive.rotation));
  speed_.caption->setText(tr("Oars: %1").arg(prediction.work.drive.oar_speed.round()));
  turn_.caption->setText(degrees == 0 ? tr("Straight ahead")
                                      : (degrees > 0 ? tr("%1° to port") : tr("%1° to starboard")).arg(qAbs(degrees)));
  sails_.caption->setText(tr("Sails: %1/%2").arg(open_sails(design, prediction.deck)).arg(design.count(Kind::sail)));
}

SailorBar::SailorBar(Planner& planner, QWidget* parent)
    : QWidget(parent),
      planner_(planner),
      caption_(new QLabel(this)),
      job_(new QComboBox(this)),
      angle_(new QSlider(Qt::Horizontal, this)) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(2, 0, 2, 0);
  grid->setSpacing(2);
  grid->addWidget(caption_, 0, 0, 1, 2);
  grid->addWidget(job_, 1, 0);
  grid->addWidget(angle_, 1, 1);
  for (QWidget* part : std::array<QWidget*, 3>{caption_, job_, angle_}) make_yielding(part);

  job_->setObjectName("job");
  job_->setAccessibleName(tr("The sailor's job (J)"));
  angle_->setAccessibleName(tr("The angle (Page Up, Page Down)"));
  for (QWidget* part : std::array<QWidget*, 2>{job_, angle_}) part->setToolTip(part->accessibleName());
  connect(job_, &QComboBox::activated, this, &SailorBar::choose_job);
  connect(angle_, &QSlider::valueChanged, this, [this](int value) {
    if (planner_.sailor()) planner_.assign(HandOrder{planner_.duty().cell, planner_.duty().job, -value});
  });
  connect(&planner, &Planner::changed, this, &SailorBar::show_duty);
}

QString SailorBar::job_name(Action::Kind job) {
  const std::array names{
      tr("Rest"),   tr("Row"), tr("Hoist the sail"), tr("Lower the sail"), tr("Steer"), tr("Keep watch"), tr("Aim"),
      tr("Reload"), tr("Fire")};
  return names[static_cast<std::size_t>(job)];
}

void SailorBar::choose_next_job() {
  choose_job((job_->currentIndex() + 1) % job_->count());
}

void SailorBar::choose_job(int index) {
  if (!planner_.sailor()) return;
  const int code = job_->itemData(index).toInt();
  HandOrder duty = planner_.duty();
  duty.job = code < 0 ? std::nullopt : std::optional(static_cast<Action::Kind>(code));
  planner_.assign(code == kLeftToHelm ? std::nullopt : std::optional(duty));
}

void SailorBar::show_duty() {
  const std::optional<int> sailor = planner_.sailor();
  const bool angled = sailor && planner_.duty().job && Action{*planner_.duty().job}.has_angle();
  setVisible(sailor.has_value());
  angle_->setVisible(angled);
  if (!sailor) return;
  const HandOrder duty = planner_.duty();
  const int id = planner_.prediction().deck.first_sailor + *sailor;
  caption_->setText(angled ? tr("Sailor %1, at %2°").arg(id).arg(duty.degrees) : tr("Sailor %1").arg(id));
  job_->clear();
  job_->addItem(tr("Automatic"), kLeftToHelm);
  for (const Action::Kind job : planner_.jobs_at(duty.cell)) job_->addItem(job_name(job), static_cast<int>(job));
  job_->addItem(job_name(Action::Kind::move), kResting);
  if (planner_.settings().by_hand.contains(*sailor))
    job_->setCurrentIndex(job_->findData(duty.job ? static_cast<int>(*duty.job) : kResting));
  const int swing = qRound(in_degrees(kSwingMax));
  set_slider(angle_, -swing, swing, -duty.degrees);
}

}  // namespace ludo::regatta
