// Messages for errors in a lesson's file.
#pragma once

#include "ui/text/details.h"

namespace gpulab::text {

// The sentence for Code::BadLesson.
QString ofLesson(const DetailText& details);

}  // namespace gpulab::text
