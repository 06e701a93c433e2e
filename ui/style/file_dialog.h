// Non-blocking dialogs for choosing a file or a folder.
#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace gpulab {

// Called with the chosen path after the dialog has closed, and not at all if the user cancels.
using UsePath = std::function<void(const QString& path)>;

void askToOpen(QWidget* parent, const QString& filter, const UsePath& use,
               const QString& folder = {});
void askForFolder(QWidget* parent, const UsePath& use, const QString& folder = {});
// The default extension follows the filter that the user picks, such as "PNG (*.png)".
void askToSave(QWidget* parent, const QString& name, const QStringList& filters, const UsePath& use,
               const QString& folder = {});

}  // namespace gpulab
