// The SSH_ASKPASS dialog, for what ssh would ask in a terminal: a new host key, a password or a
// second factor.
#pragma once

#include <QString>
#include <optional>

namespace gpulab {

// `kind` is ssh's SSH_ASKPASS_PROMPT: "confirm", "none" for a notice, or empty. Returns what ssh is
// to read, and nothing if the user declines. The answer is kept nowhere.
std::optional<QString> askSshQuestion(const QString& question, const QString& kind);

}  // namespace gpulab
