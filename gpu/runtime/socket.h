// Sends and receives whole buffers and file descriptors over a Unix socket. Both ends use it.
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// sendAll and receiveAll return false if the other end has gone.
inline bool sendAll(int socket, const void* data, std::size_t bytes) {
  for (const char* next = static_cast<const char*>(data); bytes > 0;) {
    const ssize_t done = send(socket, next, bytes, MSG_NOSIGNAL);
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    next += done;
    bytes -= done;
  }
  return true;
}

inline bool receiveAll(int socket, void* data, std::size_t bytes) {
  for (char* next = static_cast<char*>(data); bytes > 0;) {
    // A caller holds the link's lock while it waits, so that no other thread takes its reply.
    // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection)
    const ssize_t done = recv(socket, next, bytes, 0);
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    next += done;
    bytes -= done;
  }
  return true;
}

// A message of one byte that carries a file descriptor.
class DescriptorMessage {
 public:
  DescriptorMessage() = default;
  DescriptorMessage(const DescriptorMessage&) = delete;
  DescriptorMessage& operator=(const DescriptorMessage&) = delete;
  ~DescriptorMessage() = default;

  bool send(int socket, int descriptor) {
    cmsghdr* part = CMSG_FIRSTHDR(&header_);
    part->cmsg_len = CMSG_LEN(sizeof descriptor);
    part->cmsg_level = SOL_SOCKET;
    part->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(part), &descriptor, sizeof descriptor);
    return TEMP_FAILURE_RETRY(sendmsg(socket, &header_, MSG_NOSIGNAL)) == 1;
  }

  // Negative if none came.
  int receive(int socket) {
    int descriptor = -1;
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &header_, MSG_CMSG_CLOEXEC)) != 1) return descriptor;
    if (const cmsghdr* part = CMSG_FIRSTHDR(&header_))
      std::memcpy(&descriptor, CMSG_DATA(part), sizeof descriptor);
    return descriptor;
  }

 private:
  char byte_ = 0;
  iovec data_{&byte_, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control_{};
  msghdr header_{nullptr, 0, &data_, 1, control_.data(), control_.size(), 0};
};

}  // namespace gpulab::runtime
