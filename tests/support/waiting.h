// Ways for a test to wait for something to happen, so that none depends on a machine's speed.
#pragma once

#include <QtGlobal>
#include <functional>

namespace gpulab::test {

// Polls without an event loop, so any thread may call it. False if `done` never came true.
bool eventually(const std::function<bool()>& done);

// The processor time that a process has used, in seconds.
double cpuSecondsOf(qint64 pid);

// Returns once the process has used this much more processor time. That shows it to be inside a
// long computation that sends no signal, however busy the machine is.
bool computesFor(qint64 pid, double seconds);

// Delivers the events that are pending, and those that they cause, such as layouts and deletions.
void drainEvents();

}  // namespace gpulab::test
