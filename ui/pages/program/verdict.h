#pragma once

#include <QString>

namespace gpulab {

class Lab;

// One sentence on what is in the editor: what to do with it, how its run goes, or how that ended.
QString verdictOnDraft(Lab& lab);

}  // namespace gpulab
