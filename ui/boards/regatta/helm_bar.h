#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include "ui/boards/regatta/planner.h"

namespace ludo::regatta {

/// The captain's controls. Each caption gives what the crew can really do, which may be less than is asked.
class HelmBar : public QFrame {
  Q_OBJECT

 public:
  HelmBar(Planner& planner, QWidget* parent);

  /// On a narrow board the controls take two rows, so that their captions stay whole.
  void set_narrow(bool narrow);

 signals:
  void committed();

 private:
  template <typename Widget>
  struct Control {
    QLabel* caption = nullptr;
    Widget* input = nullptr;
  };

  template <typename Widget>
  Control<Widget> add_control(int row, Widget* input, const char* name, const QString& tip, int stretch);
  void show_draft();

  Planner& planner_;
  std::array<QBoxLayout*, 2> rows_{};
  Control<QSlider> speed_;
  Control<QSlider> turn_;
  Control<QSlider> sails_;
  Control<QComboBox> guns_;
  QPushButton* watch_;
};

/// The selected sailor's job, and its angle if it has one.
class SailorBar : public QWidget {
  Q_OBJECT

 public:
  SailorBar(Planner& planner, QWidget* parent);

  void choose_next_job();

 private:
  static QString job_name(Action::Kind job);
  void choose_job(int index);
  void show_duty();

  Planner& planner_;
  QLabel* caption_;
  QComboBox* job_;
  QSlider* angle_;
};

}  // namespace ludo::regatta
