#pragma once

#include <QString>
#include <optional>

// What the system says about this machine's hardware.
namespace gpulab::os {

// Empty if the system does not say.
QString processorName();
// Memory that can be had without swapping. Nothing if the system does not say.
std::optional<qint64> availableBytes();
// Where the system describes the card at this address.
QString pciFolder(const QString& address);

// Empty if it cannot be read.
QString systemFile(const QString& path);

}  // namespace gpulab::os
