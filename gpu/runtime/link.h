// The program's end of the socket to GPU Lab. This folder is linked into users' programs in place
// of libcudart, so it uses no Qt, and its state is global, as libcudart's is.
#pragma once

#include <bit>

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

inline Word addressOf(const volatile void* pointer) { return reinterpret_cast<Word>(pointer); }
inline void* pointerTo(Word address) { return std::bit_cast<void*>(address); }

Backtrace backtrace();

// Sends a call or event, carries out the server's orders, and returns the final Return order.
// Connects on first use, and ends the program if GPU Lab has gone.
Order callServer(const char* name, const Words& words, const Backtrace& from = backtrace());

// Whether this thread is inside ask(), where a signal handler must not enter it again.
bool isInServerCall();

}  // namespace gpulab::runtime
