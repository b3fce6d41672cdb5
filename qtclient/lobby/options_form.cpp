#include "qtclient/lobby/options_form.h"

#include <QCheckBox>
#include <QSpinBox>

#include "ui/app/stored_words.h"
#include "ui/widgets/widgets.h"

namespace ludo {

OptionsForm::OptionsForm(QFormLayout& form, std::span<const OptionSpec> specs, std::span<const Option> values)
    : QObject(&form) {
  for (const OptionSpec& spec : specs) {
    QWidget* const control = make_control(spec, OptionValues(specs, values));
    QLabel* const caption = plain_label(display(spec.label));
    control->setObjectName(to_qt("option_" + spec.key));
    control->setAccessibleName(display(spec.label));
    control->setAccessibleDescription(display(spec.help));
    control->setToolTip(plain_tooltip(display(spec.help)));
    caption->setToolTip(control->toolTip());
    form.addRow(caption, control);
  }
}

QWidget* OptionsForm::make_control(const OptionSpec& spec, const OptionValues& values) {
  switch (spec.kind) {
    case OptionSpec::Kind::flag: {
      auto* const box = new QCheckBox;
      box->setChecked(values.flag(spec.key));
      connect(box, &QCheckBox::toggled, this, &OptionsForm::changed);
      readers_.emplace_back(spec.key, [box] { return QString(box->isChecked() ? "true" : "false"); });
      return box;
    }
    case OptionSpec::Kind::choice: {
      auto* const list = new QComboBox;
      for (const std::string& choice : spec.choices) list->addItem(option_value_words(spec, choice), to_qt(choice));
      list->setCurrentIndex(list->findData(to_qt(values.text(spec.key))));
      connect(list, &QComboBox::currentIndexChanged, this, &OptionsForm::changed);
      readers_.emplace_back(spec.key, [list] { return list->currentData().toString(); });
      return list;
    }
    case OptionSpec::Kind::text: {
      auto* const edit = new QLineEdit(to_qt(values.text(spec.key)));
      edit->setPlaceholderText(tr("Optional"));
      connect(edit, &QLineEdit::textChanged, this, &OptionsForm::changed);
      readers_.emplace_back(spec.key, [edit] { return edit->text(); });
      return edit;
    }
    default: {
      // "Off" is the place just below the least number.
      const bool may_be_off = spec.kind == OptionSpec::Kind::number_or_off;
      auto* const spin = new QSpinBox;
      spin->setRange(spec.least - (may_be_off ? 1 : 0), spec.most);
      if (may_be_off) spin->setSpecialValueText(option_value_words(spec, "off"));
      spin->setValue(values.number(spec.key));
      connect(spin, &QSpinBox::valueChanged, this, &OptionsForm::changed);
      readers_.emplace_back(spec.key, [spin, least = spec.least] {
        return spin->value() < least ? QString("off") : QString::number(spin->value());
      });
      return spin;
    }
  }
}

std::vector<Option> OptionsForm::values() const {
  std::vector<Option> options;
  options.reserve(readers_.size());
  for (const auto& [key, read] : readers_) options.push_back({key, read().toStdString()});
  return options;
}

}  // namespace ludo
