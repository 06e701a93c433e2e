#pragma once

#include "gpu/run/exercises/contender.h"
#include "gpu/simulator/shape.h"

// What is right in a task that an exercise defines by itself.
namespace gpulab {

// By the teacher's checker, or else cell by cell. It refers to its arguments.
Judge judgeOf(const Exercise& exercise, const AnswerKey& key, const Case& given,
              const Setting& setting);

bool isWaived(const Exercise& exercise, const Finding& finding);

sim::Shape shapeOf(const CustomTask::Array& array, const AnswerKey& key, const Parameters& size);

// For the Data page: the inputs, and the first output that is wrong or else the first of all.
Report dataOf(const CustomTask& task, const AnswerKey& key, const Case& given,
              const Attempt& attempt);

}  // namespace gpulab
