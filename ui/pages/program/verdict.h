// The one-sentence status under the editor: what to do next, how the run is going, or how it ended.
#pragma once

#include <QString>

namespace gpulab {

class Lab;

QString verdictOnDraft(Lab& lab);

}  // namespace gpulab
