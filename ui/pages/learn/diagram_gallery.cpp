#include "ui/pages/learn/diagram_gallery.h"

#include <QListWidget>

#include "ui/diagrams/live/live_diagram.h"

namespace gpulab {

DiagramGallery::DiagramGallery() : list_(new QListWidget) {
  list_->setObjectName("diagramList");
  list_->setFixedWidth(250);
  list_->setWordWrap(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  for (const DiagramKind& kind : diagramKinds()) list_->addItem(kind.id);
  list_->setCurrentRow(0);
  auto* card = new QFrame;
  card_ = makeCard(card);
  card_->addWidget(title_);
  card_->addWidget(origin_);
  setLayout(makeRow({list_, card}, 10));
  connect(list_, &QListWidget::currentRowChanged, this, &Panel::markStale);
}

void DiagramGallery::refresh() {
  list_->setAccessibleName(Tr::tr("Diagrams"));
  for (int row = 0; row < list_->count(); ++row)
    list_->item(row)->setText(translated(diagramKinds()[row].title));
  const int row = std::max(0, list_->currentRow());
  const DiagramKind& kind = diagramKinds()[row];
  title_->setText(translated(kind.title));
  showText(origin_, kind.demonstration ? Tr::tr("Drawn from a run in the simulator") : QString());
  if (std::exchange(shown_, row) == row) return;
  delete std::exchange(diagram_, new LiveDiagram(kind));
  card_->addWidget(diagram_, 1);
}

}  // namespace gpulab
