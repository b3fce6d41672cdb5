#include "tools/replay-viewer/player/transport.h"

#include <QSpinBox>
#include <QToolButton>

#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

enum class Glyph : std::uint8_t { play, step, mark, end };

/// Pointing right, in a square from -8 to 8.
QPainterPath glyph_path(Glyph glyph) {
  QPainterPath path;
  switch (glyph) {
    case Glyph::play:
      path.addPolygon(QPolygonF({{-4, -7}, {7, 0}, {-4, 7}}));
      break;
    case Glyph::step:
      path.addPolygon(QPolygonF({{-2, -6}, {4, 0}, {-2, 6}, {-4, 4}, {0, 0}, {-4, -4}}));
      break;
    case Glyph::mark:
      path.addPolygon(QPolygonF({{-8, -4}, {-2, 0}, {-8, 4}}));
      path.addPolygon(QPolygonF({{0, -7}, {9, -3.5}, {1.8, 0}, {1.8, 7}, {0, 7}}));
      break;
    case Glyph::end:
      path.addPolygon(QPolygonF({{-6, -6}, {3, 0}, {-6, 6}}));
      path.addRect(3.5, -6, 2.5, 12);
  }
  return path;
}

class TransportButton : public QToolButton {
 public:
  TransportButton(QAction* action, Glyph glyph, int direction, const Playback& playback)
      : glyph_(glyph), direction_(direction), playback_(playback) {
    setDefaultAction(action);
    setAccessibleName(action->iconText());
    setFocusPolicy(Qt::TabFocus);
    setAutoRepeat(glyph == Glyph::step);
    setAttribute(Qt::WA_Hover);
    setFixedSize(is_main() ? 40 : 32, 32);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = isEnabled() && (underMouse() || isDown());
    painter.setPen(hasFocus() ? QPen(is_main() ? theme().text : theme().accent, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(is_main() ? mix(theme().accent, theme().paper, lit ? 0.25 : 0)
                               : faded(theme().raised, lit ? 1 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);

    QPainterPath path = glyph_path(glyph_);
    if (glyph_ == Glyph::play && (is_main() ? playback_.direction() != 0 : playback_.direction() < 0)) {
      path.clear();
      for (const double left : {-5.5, 1.5}) path.addRoundedRect(left, -6.5, 4, 13, 1, 1);
    }
    painter.translate(QRectF(rect()).center());
    painter.scale(direction_, 1);
    painter.fillPath(path, is_main() ? theme().on_accent : faded(theme().text, isEnabled() ? 1 : 0.3));
  }

 private:
  bool is_main() const { return glyph_ == Glyph::play && direction_ > 0; }

  Glyph glyph_;
  int direction_;
  const Playback& playback_;
};

}  // namespace

Transport::Transport(ViewerModel& viewer, Playback& playback) : viewer_(viewer), playback_(playback) {
  add_playing_commands();
  add_stepping_commands();

  const auto button = [&](const char* action, Glyph glyph, int direction) {
    return new TransportButton(findChild<QAction*>(action), glyph, direction, playback);
  };
  QLayout* const buttons = hbox({button("start", Glyph::end, -1), button("previous_mark", Glyph::mark, -1),
                                 button("previous_step", Glyph::step, -1), button("play_backwards", Glyph::play, -1),
                                 button("play", Glyph::play, 1), button("next_step", Glyph::step, 1),
                                 button("next_mark", Glyph::mark, 1), button("end", Glyph::end, 1)},
                                2);
  setLayout(hbox({buttons, make_pace_box(), Stretch(), make_step_box()}, 12, {12, 2, 6, 0}));
  connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

QAction* Transport::add_command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& run) {
  auto* const action = new QAction(text, this);
  action->setObjectName(name);
  action->setShortcuts(keys);
  action->setToolTip(tr("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
  connect(action, &QAction::triggered, this, run);
  addAction(action);
  return action;
}

void Transport::add_playing_commands() {
  add_command("play", tr("Play or pause"), {Qt::Key_Space},
              [this] { playback_.direction() != 0 ? playback_.pause() : playback_.play(1); });
  add_command("play_backwards", tr("Play backwards"), {Qt::SHIFT | Qt::Key_Space},
              [this] { playback_.direction() < 0 ? playback_.pause() : playback_.play(-1); });
  add_command("rewind", tr("Backwards, then faster"), {Qt::Key_J}, [this] { playback_.shuttle(-1); });
  add_command("pause", tr("Pause"), {Qt::Key_K}, [this] { playback_.pause(); });
  add_command("wind", tr("Forwards, then faster"), {Qt::Key_L}, [this] { playback_.shuttle(1); });
  add_command("slower", tr("Slower"), {Qt::Key_Minus},
              [this] { playback_.set_pace({std::max(playback_.pace().speed / 2, kSpeedMin)}); });
  add_command("faster", tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal},
              [this] { playback_.set_pace({std::min(playback_.pace().speed * 2, kSpeedMax)}); });
  auto* const separator = new QAction(this);
  separator->setSeparator(true);
  addAction(separator);
}

void Transport::add_stepping_commands() {
  const auto move_by = [this](std::int64_t steps) {
    return [this, steps] {
      playback_.pause();
      viewer_.move_to(viewer_.step() + steps);
    };
  };
  const auto jump = [this](int direction) {
    return [this, direction] {
      playback_.pause();
      viewer_.seek(viewer_.next_mark(direction).value_or(viewer_.step()));
    };
  };
  add_command("previous_step", tr("Previous step"), {Qt::Key_Left}, move_by(-1));
  add_command("next_step", tr("Next step"), {Qt::Key_Right}, move_by(1));
  add_command("ten_back", tr("Ten steps back"), {Qt::SHIFT | Qt::Key_Left}, move_by(-10));
  add_command("ten_on", tr("Ten steps on"), {Qt::SHIFT | Qt::Key_Right}, move_by(10));
  QAction* const back = add_command("previous_mark", tr("Previous mark"), {Qt::CTRL | Qt::Key_Left}, jump(-1));
  QAction* const on = add_command("next_mark", tr("Next mark"), {Qt::CTRL | Qt::Key_Right}, jump(1));
  add_command("start", tr("Go to the start"), {Qt::Key_Home}, move_by(-std::int64_t{UINT32_MAX}));
  add_command("end", tr("Go to the end"), {Qt::Key_End}, move_by(UINT32_MAX));
  add_command("go_to", tr("Go to a step by number"), {Qt::Key_G, Qt::CTRL | Qt::Key_G}, [this] {
    playback_.pause();
    step_box_->setFocus();
    step_box_->selectAll();
  });

  const auto enable_jumps = [this, back, on] {
    back->setEnabled(viewer_.next_mark(-1).has_value());
    on->setEnabled(viewer_.next_mark(1).has_value());
  };
  connect(&viewer_, &ViewerModel::position_changed, this, enable_jumps);
  connect(&viewer_, &ViewerModel::moves_changed, this, enable_jumps);
  connect(&viewer_, &ViewerModel::notes_changed, this, enable_jumps);
  enable_jumps();
}

QWidget* Transport::make_pace_box() {
  QComboBox* const box = make_choice_box(tr("Speed"), "speed");
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  std::vector<Pace> paces;
  for (int doublings = 0; kSpeedMin * (1 << doublings) <= kSpeedMax; ++doublings) {
    paces.push_back({kSpeedMin * (1 << doublings)});
    box->addItem(tr("%1×").arg(locale().toString(paces.back().speed)));
  }
  paces.push_back({.as_played = true});
  box->addItem(tr("As played"));
  const auto show_pace = [this, box, paces] {
    box->setCurrentIndex(static_cast<int>(std::ranges::find(paces, playback_.pace()) - paces.begin()));
  };
  connect(box, &QComboBox::activated, this, [this, paces](int index) { playback_.set_pace(paces[index]); });
  connect(&playback_, &Playback::changed, this, show_pace);
  show_pace();
  return box;
}

QWidget* Transport::make_step_box() {
  step_box_ = new QSpinBox;
  step_box_->setAccessibleName(tr("Step"));
  step_box_->setToolTip(tr("Type a step's number to go there (G)"));
  step_box_->setKeyboardTracking(false);
  step_box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
  step_box_->setAlignment(Qt::AlignCenter);
  const auto show_step = [this] {
    const QSignalBlocker quiet(step_box_);
    step_box_->setValue(static_cast<int>(viewer_.step()));
  };
  const auto show_range = [this, show_step] {
    const QSignalBlocker quiet(step_box_);
    const QStringList around = tr("Step %1 of %2").arg("\n").arg(viewer_.last_step()).split('\n');
    step_box_->setPrefix(around.front());
    step_box_->setSuffix(around.back());
    step_box_->setMaximum(static_cast<int>(viewer_.last_step()));
    step_box_->setMinimumWidth(step_box_->sizeHint().width() + 16);
    show_step();
  };
  connect(step_box_, &QSpinBox::valueChanged, this, [this](int step) {
    playback_.pause();
    viewer_.seek(step);
  });
  connect(step_box_, &QSpinBox::editingFinished, this, [this] {
    if (step_box_->hasFocus()) emit typing_finished();
  });
  connect(&viewer_, &ViewerModel::position_changed, this, show_step);
  connect(&viewer_, &ViewerModel::replay_changed, this, show_range);
  show_range();
  return step_box_;
}

}  // namespace ludo
