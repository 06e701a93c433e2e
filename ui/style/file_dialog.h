#pragma once

#include <QStringList>
#include <functional>

class QWidget;

// These do not block: `use` is called once a file has been chosen.
namespace gpulab {

using UsePath = std::function<void(const QString& path)>;

void askToOpen(QWidget* parent, const QString& filter, const UsePath& use,
               const QString& folder = {});
void askForFolder(QWidget* parent, const UsePath& use, const QString& folder = {});
// The name follows the filter, such as "PNG (*.png)", as that is chosen.
void askToSave(QWidget* parent, const QString& name, const QStringList& filters, const UsePath& use,
               const QString& folder = {});

}  // namespace gpulab
