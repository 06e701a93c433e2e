// The PTX tokeniser, and the exception that all parts of the parser throw.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace gpulab::sim {

// Thrown for PTX that is malformed or unsupported. what() is the offending text.
class PtxError : public std::runtime_error {
 public:
  explicit PtxError(std::string_view what) : std::runtime_error(std::string(what.substr(0, 120))) {}
};

// A cursor over PTX text, which must outlive it. A dot starts a new token, so "ld.global" is two.
class Tokens {
 public:
  explicit Tokens(std::string_view text);

  bool atEnd() const { return position_ >= tokens_.size(); }
  // Empty past the end.
  std::string_view peek(std::size_t ahead = 0) const;
  bool atDirective() const { return peek().starts_with('.'); }
  bool atNumber() const;

  // These throw PtxError.
  std::string_view next();
  std::string_view name();
  void expect(std::string_view token);
  std::uint64_t integer();
  std::uint32_t count(std::uint32_t most);

  bool accept(std::string_view token);
  // Moves past the next such token, or returns false at the end.
  bool skipPast(std::string_view token);

  std::size_t position() const { return position_; }
  void seek(std::size_t position) { position_ = position; }

 private:
  std::vector<std::string_view> tokens_;
  std::size_t position_ = 0;
};

}  // namespace gpulab::sim
