#include "ui/sidebar/parameter_form.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

#include "gpu/run/relabel.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

QWidget* ParameterForm::Field::editor() const {
  return number ? static_cast<QWidget*>(number) : choice;
}

ParameterForm::ParameterForm(Lab& lab, const Experiment& experiment)
    : lab_(lab), experiment_(experiment), form_(new QFormLayout(this)) {
  form_->setContentsMargins({});
  form_->setSpacing(6);
  form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  presets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  form_->addRow(presetLabel_, presets_);
  for (const Parameter& parameter : experiment.parameters) addField(parameter);
  form_->addRow(message_);
  form_->addRow(makeRow({nullptr, more_}));

  setFocusProxy(presets_);
  more_->setCheckable(true);
  connect(more_, &QPushButton::toggled, this, &ParameterForm::refresh);
  connect(presets_, &QComboBox::activated, this, [this] {
    const QString preset = presets_->currentData().toString();
    discardTyping();
    lab_.selection.chooseParameters(experiment_.valuesOf(preset));
    refresh();
  });
}

void ParameterForm::addField(const Parameter& parameter) {
  Field field{parameter, makeLabel("muted")};
  if (parameter.choices.empty()) {
    field.number = new QLineEdit;
    connect(field.number, &QLineEdit::editingFinished, this, &ParameterForm::commit);
  } else {
    field.choice = makeComboBox("");
    for (const Choice& choice : parameter.choices)
      field.choice->addItem(choice.value, choice.value);
    connect(field.choice, &QComboBox::activated, this, [this, field] {
      const Parameters chosen{{field.parameter.key, field.choice->currentData().toString()}};
      if (!usesUserMatrix(chosen)) return static_cast<void>(apply(chosen));
      refresh();
      Q_EMIT lab_.matrixWanted();
    });
  }
  field.editor()->setObjectName("parameter-" + parameter.key);
  field.editor()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  form_->addRow(field.label, field.editor());
  fields_.push_back(field);
}

// A shorthand parameter sets several others at once, and has a value only while those are all
// equal.
QString ParameterForm::valueOf(const Parameter& parameter) const {
  if (parameter.shorthandFor.isEmpty()) return shown_[parameter.key];
  for (const QString& key : parameter.shorthandFor) {
    if (shown_[key] != shown_[parameter.shorthandFor.first()]) return {};
  }
  return shown_[parameter.shorthandFor.first()];
}

void ParameterForm::refresh() {
  if (std::exchange(shown_, lab_.selection.parameters()) != lab_.selection.parameters())
    discardTyping();
  refreshPresets();
  for (const Field& field : fields_) refreshField(field);
  fitLabels();
  more_->setText(more_->isChecked() ? Tr::tr("Fewer parameters") : Tr::tr("More parameters"));
  more_->setVisible(std::ranges::any_of(experiment_.parameters, &Parameter::secondary));
  showText(message_, problemText());
}

void ParameterForm::refreshPresets() {
  presetLabel_->setText(Tr::tr("Preset"));
  presets_->setAccessibleName(presetLabel_->text());
  presets_->setPlaceholderText(Tr::tr("Custom"));
  presets_->clear();
  for (const Preset& preset : experiment_.presets)
    presets_->addItem(translated(preset.name), preset.id);
  const Preset* current = experiment_.presetWith(shown_);
  presets_->setCurrentIndex(current ? presets_->findData(current->id) : -1);
}

// Narrows the labels to leave room for the widest field, since a label can wrap but a number that
// is cut off reads as another number.
void ParameterForm::fitLabels() {
  constexpr int formWidth = 228, padding = 20, arrowAndPadding = 36, narrowestLabel = 66;
  static const QRegularExpression lineMayBreak(R"([ \p{Han}])");
  const auto widthOf = [this](const QString& text) {
    return fontMetrics().horizontalAdvance(text);
  };
  int widest = widthOf(presets_->currentText()) + arrowAndPadding;
  for (const Field& field : fields_) {
    if (field.number && !field.number->isModified())
      widest = std::max(widest, widthOf(field.number->text()) + padding);
  }
  for (const Field& field : fields_) {
    int longestWord = 0;
    for (const QString& word : field.label->text().split(lineMayBreak))
      longestWord = std::max(longestWord, widthOf(word));
    const int room = std::max({narrowestLabel, longestWord + 2, formWidth - widest});
    field.label->setMaximumWidth(room);
    const bool wraps = widthOf(field.label->text()) > room;
    field.label->setWordWrap(wraps);
    field.label->setMinimumSize(0, 0);
    if (wraps) field.label->setMinimumSize(room, field.label->heightForWidth(room));
  }
}

void ParameterForm::refreshField(const Field& field) {
  const Parameter& parameter = field.parameter;
  const QString value = valueOf(parameter);
  field.label->setText(translated(parameter.label));
  field.editor()->setAccessibleName(field.label->text());
  const bool typing = field.number && field.number->isModified();
  form_->setRowVisible(field.label, !parameter.secondary || more_->isChecked() || typing);

  if (field.choice) {
    for (int i = 0; i < field.choice->count(); ++i) {
      if (const Text label = parameter.choices[i].label)
        field.choice->setItemText(i, translated(label));
    }
    field.choice->setCurrentIndex(field.choice->findData(value));
    return;
  }
  setLook(field.number, typing && problem_ ? "bad" : "");
  field.number->setToolTip(
      Tr::tr("From %1 to %2").arg(text::count(parameter.minimum), text::count(parameter.maximum)));
  QStringList parts;
  for (const QString& key : parameter.shorthandFor) parts << shown_[key];
  field.number->setPlaceholderText(parts.join("×"));
  if (!typing) field.number->setText(value.isEmpty() ? value : text::count(value.toLongLong()));
}

QString ParameterForm::problemText() const {
  return problem_ ? text::describe(*problem_, experiment_) : QString();
}

bool ParameterForm::commit() {
  Parameters typed;
  for (const Field& field : fields_) {
    if (field.number && field.number->isModified())
      typed[field.parameter.key] = field.number->text();
  }
  return typed.isEmpty() || apply(typed);
}

bool ParameterForm::apply(const Parameters& typed) {
  if (&lab_.selection.experiment() != &experiment_) return false;
  try {
    const Parameters values = experiment_.change(lab_.selection.parameters(), typed);
    discardTyping();
    lab_.selection.chooseParameters(values);
  } catch (const Error& error) {
    problem_ = error.problem();
  }
  refresh();
  return !problem_;
}

void ParameterForm::discardTyping() {
  problem_.reset();
  for (const Field& field : fields_) {
    if (field.number) field.number->setModified(false);
  }
}

}  // namespace gpulab
