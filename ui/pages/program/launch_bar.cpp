#include "ui/pages/program/launch_bar.h"

#include <QRegularExpression>

#include "gpu/exercises/starters.h"
#include "ui/state/draft.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// "16 × 16", "16x16" and "16 16" all mean 16,16.
QString asSetting(const QLineEdit* field) {
  return field->text()
      .normalized(QString::NormalizationForm_KC)
      .trimmed()
      .replace(QRegularExpression(R"([\s,x×*、]+)"), ",");
}

}  // namespace

LaunchBar::LaunchBar(Draft& draft) : draft_(draft) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addLayout(makeRow({sizeLabel_, size_, sharedLabel_, shared_}, 6));
  column->addLayout(makeRow({blockLabel_, block_, kind_, grid_, nullptr}, 6));
  for (const auto& [field, name] : {std::pair(size_, "launchSize"),
                                    {block_, "launchBlock"},
                                    {grid_, "launchGrid"},
                                    {shared_, "launchShared"}}) {
    field->setObjectName(name);
    if (field != size_) field->setFixedWidth(field == shared_ ? 60 : 72);
    connect(field, &QLineEdit::textEdited, this, &LaunchBar::apply);
  }
  shared_->setPlaceholderText("0");
  kind_->addItem(QString(), "cover");
  kind_->addItem(QString(), "grid");
  connect(kind_, &QComboBox::activated, this, &LaunchBar::apply);
}

void LaunchBar::refresh() {
  sizeLabel_->setText(translated("Size"));
  blockLabel_->setText(Tr::tr("Block"));
  sharedLabel_->setText(Tr::tr("Shared"));
  kind_->setItemText(0, Tr::tr("Block covers"));
  kind_->setItemText(1, Tr::tr("Fixed grid"));
  const auto name = [](QWidget* widget, const QString& text) {
    widget->setAccessibleName(text);
    widget->setToolTip(asToolTip(text));
  };
  name(size_, Tr::tr("The size at which the simulator runs it"));
  name(block_, Tr::tr("Threads in a block, across and down"));
  name(kind_, Tr::tr("Whether the grid follows the size"));
  name(shared_, Tr::tr("Bytes of extern __shared__ memory"));

  Parameters settings = firstLineOf(draft_.text()).value_or(Parameters());
  if (settings.contains("grid") != settings.contains("cover"))
    kind_->setCurrentIndex(settings.contains("grid") ? 1 : 0);
  name(grid_, kind_->currentIndex() == 1 ? Tr::tr("Blocks in the grid, across and down")
                                         : Tr::tr("The columns and rows that one block covers"));
  const auto show = [](QLineEdit* field, const QString& text) {
    if (field->hasFocus()) return;
    field->setText(text);
    field->setCursorPosition(0);
    setLook(field, "");
  };
  show(block_, settings.take("block"));
  show(grid_, settings.take(kind_->currentData().toString()));
  show(shared_, settings.take("shared"));
  for (const QString& key :
       LaunchRule::keys() + QStringList{"experiment", "exercise", "like", "expect", "line"})
    settings.remove(key);
  show(size_, settingsText(settings));
}

void LaunchBar::apply() {
  std::optional<Parameters> settings =
      size_->text().trimmed().isEmpty() ? Parameters() : settingsOf(size_->text());
  setLook(size_, settings ? "" : "bad");
  if (!settings) return;
  const Parameters before = firstLineOf(draft_.text()).value_or(suggestedFirstLine(draft_.text()));
  for (const char* key : {"experiment", "exercise", "like"}) {
    if (before.contains(key)) settings->insert(key, before[key]);
  }
  for (const auto& [key, field] :
       {std::pair(QString("block"), block_), {kind_->currentData().toString(), grid_}}) {
    // Drop a trailing comma while the user is still typing, or it would join this value to the next
    // setting on the line.
    const QString typed = asSetting(field).remove(QRegularExpression("^,|,$|="));
    if (!typed.isEmpty()) settings->insert(key, typed);
  }
  if (const QString bytes = shared_->text().remove(QRegularExpression(R"([\s=]|[,\s]+$)"));
      !bytes.isEmpty())
    settings->insert("shared", bytes);
  draft_.edit(withFirstLine(draft_.text(), *settings));
}

}  // namespace gpulab
