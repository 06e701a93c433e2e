// Reads facts about this machine's hardware from /proc and /sys.
#pragma once

#include <QString>
#include <optional>

namespace gpulab::os {

// Empty if the system does not say.
QString processorName();
// Memory that can be had without swapping. Nothing if the system does not say.
std::optional<qint64> availableBytes();
// The sysfs folder of the card at this PCI address.
QString pciFolder(const QString& address);

// The text of a file, or an empty string if it cannot be read.
QString systemFile(const QString& path);

}  // namespace gpulab::os
