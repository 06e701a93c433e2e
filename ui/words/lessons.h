#pragma once

#include "ui/words/details.h"

namespace gpulab::words {

// The sentence for Code::BadLesson.
QString ofLesson(const Details& details);

}  // namespace gpulab::words
