#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include "ui/boards/zelfa/preview.h"

namespace ludo::zelfa {

/// The buttons: a turn's, or those with which a captain hands a character over.
class Controls : public QWidget {
  Q_OBJECT

 public:
  struct Status {
    bool choosing = false;
    Tool tool = Tool::none;
    bool can_take_back = false;
    bool giving = false;
  };

  explicit Controls(QWidget* parent);

  /// `view` holds the drafted position.
  void show_status(const View& view, const Status& status, std::span<const std::string> seat_names);
  /// In one column, or in two rows.
  void arrange(bool in_a_column);
  /// Whether the key pressed a button.
  bool press(int key);

 signals:
  void tool_picked(ludo::zelfa::Tool tool);
  void taken_back();
  void ended();
  void giving_toggled();
  void gift_changed();
  void gave(const ludo::zelfa::Order& order);

 private:
  QPushButton* add_button(int row, const char* name, const QString& text, const QString& key);
  void list_gifts(const View& view, std::span<const std::string> seat_names);
  void list_receivers();

  std::array<QBoxLayout*, 2> rows_{};
  std::array<QPushButton*, 3> tools_{};
  QPushButton* take_back_ = nullptr;
  QComboBox* characters_;
  QComboBox* receivers_;
  QPushButton* give_ = nullptr;
  QPushButton* giving_ = nullptr;
  QPushButton* end_ = nullptr;
  std::vector<Order> gifts_;
  std::vector<std::string> seat_names_;
};

}  // namespace ludo::zelfa
