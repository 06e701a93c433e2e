#include "gpu/programs/server/client.h"

#include "gpu/runtime/socket.h"

namespace gpulab::programs {

using runtime::Order;

void Client::send(const Order& order, const void* payload) const {
  if (!runtime::sendAll(socket_, &order, sizeof order) ||
      (payload && !runtime::sendAll(socket_, payload, order.range.bytes)))
    throw Disconnected();
}

void Client::receive(void* into, std::size_t bytes) const {
  if (!runtime::receiveAll(socket_, into, bytes)) throw Disconnected();
}

Word Client::receiveWord() const {
  Word word = 0;
  receive(&word, sizeof word);
  return word;
}

bool Client::greet() const { return receiveWord() == runtime::version; }

runtime::Request Client::nextRequest() const {
  runtime::Request request;
  receive(&request, sizeof request);
  request.name.back() = '\0';
  request.backtrace.depth =
      std::min<Word>(request.backtrace.depth, request.backtrace.frames.size());
  return request;
}

void Client::answer(Word value, const Range& safe, const runtime::Guarded& guarded) const {
  send({Order::Kind::Return, safe, value, guarded});
}

bool Client::canAccess(const Range& range, HostAccess access) const {
  send({Order::Kind::Probe, range, access == HostAccess::Write});
  return receiveWord() != 0;
}

bool Client::read(Word address, std::span<std::byte> into) const {
  send({Order::Kind::Read, {address, into.size()}});
  if (receiveWord() == 0) return false;
  receive(into.data(), into.size());
  return true;
}

bool Client::write(Word address, std::span<const std::byte> bytes) const {
  if (!canAccess({address, bytes.size()}, HostAccess::Write)) return false;
  send({Order::Kind::Write, {address, bytes.size()}}, bytes.data());
  return true;
}

// Each piece stays within one page, since the next may not be there.
std::optional<std::string> Client::readText(Word address) const {
  constexpr Word piece = 256, longest = 1 << 16;
  std::string text;
  while (text.size() < longest) {
    std::string part(piece - (address + text.size()) % piece, '\0');
    if (!read(address + text.size(), std::as_writable_bytes(std::span(part)))) break;
    const std::size_t end = part.find('\0');
    text.append(part, 0, end);
    if (end != std::string::npos) return text;
  }
  return {};
}

std::optional<std::vector<QByteArray>> Client::gather(Word list,
                                                      const std::vector<Word>& sizes) const {
  if (!sizes.empty())
    send({Order::Kind::Gather, {list, sizes.size() * sizeof(Word)}}, sizes.data());
  std::vector<QByteArray> values;
  for (const Word bytes : sizes) {
    if (receiveWord() != 0) receive(values.emplace_back(bytes, 0).data(), bytes);
  }
  if (values.size() != sizes.size()) return {};
  return values;
}

bool Client::map(const Range& range, int descriptor) const {
  send({Order::Kind::Map, range});
  if (!runtime::DescriptorMessage().send(socket_, descriptor)) throw Disconnected();
  return receiveWord() != 0;
}

void Client::unmap(const Range& range) const { send({Order::Kind::Unmap, range}); }

void Client::print(std::string_view text, bool asError) const {
  if (!text.empty()) send({Order::Kind::Print, {0, text.size()}, asError}, text.data());
}

Word Client::intern(const std::string& text) {
  Word& address = interned_[text];
  if (address == 0) {
    send({Order::Kind::Intern, {0, text.size()}}, text.data());
    address = receiveWord();
  }
  return address;
}

Word Client::heapRoomAt(Word address) const {
  send({Order::Kind::HeapRoom, {address, 0}});
  return receiveWord();
}

void Client::markUnset(Word copy, Word address, std::span<const std::uint8_t> mask) const {
  send({Order::Kind::Unset, {address, mask.size()}, copy}, mask.data());
}

}  // namespace gpulab::programs
