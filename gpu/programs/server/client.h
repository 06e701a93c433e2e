// The server's end of the socket to a running program: receives its CUDA calls, and reads and
// writes its memory. gpu/runtime/protocol.h defines the messages.
#pragma once

#include <QByteArray>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "gpu/runtime/protocol.h"

namespace gpulab::programs {

enum class HostAccess { Read, Write };

using runtime::Range;
using runtime::Word;

// The program has ended, or no longer follows the protocol.
class Disconnected : public std::exception {};

// Nothing that comes from the program is trusted. Every function may throw Disconnected.
class Client {
 public:
  explicit Client(int socket) : socket_(socket) {}

  // Waits for the program to connect, and returns whether it speaks this version.
  bool greet() const;
  runtime::Request nextRequest() const;
  void answer(Word value, const Range& safe, const runtime::Guarded& guarded) const;

  // These return false or nothing for memory that the program does not have.
  bool canAccess(const Range& range, HostAccess access) const;
  bool read(Word address, std::span<std::byte> into) const;
  bool write(Word address, std::span<const std::byte> bytes) const;
  std::optional<std::string> readText(Word address) const;
  // Reads one value for each of `sizes`, through the program's array of pointers at `list`.
  std::optional<std::vector<QByteArray>> gather(Word list, const std::vector<Word>& sizes) const;

  bool map(const Range& range, int descriptor) const;
  void unmap(const Range& range) const;
  // Prints through the program's own streams, so that the text stays in order with its other
  // output.
  void print(std::string_view text, bool asError = false) const;
  Word intern(const std::string& text);
  Word heapRoomAt(Word address) const;
  void markUnset(Word copy, Word address, std::span<const std::uint8_t> mask) const;

 private:
  void send(const runtime::Order& order, const void* payload = nullptr) const;
  void receive(void* into, std::size_t bytes) const;
  Word receiveWord() const;

  int socket_;
  std::map<std::string, Word> interned_;
};

}  // namespace gpulab::programs
