#pragma once

#include <QFormLayout>
#include <functional>

#include "core/rules/options.h"

namespace ludo {

/// Adds a row to a form for each of a game's options, and reads them back.
class OptionsForm : public QObject {
  Q_OBJECT

 public:
  /// `values` are normalized. The form owns this object.
  OptionsForm(QFormLayout& form, std::span<const OptionSpec> specs, std::span<const Option> values);

  /// As a person would type them, for normalize_options().
  std::vector<Option> values() const;

 signals:
  void changed();

 private:
  QWidget* make_control(const OptionSpec& spec, const OptionValues& values);

  std::vector<std::pair<std::string, std::function<QString()>>> readers_;
};

}  // namespace ludo
