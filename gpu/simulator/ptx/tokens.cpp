#include "gpu/simulator/ptx/tokens.h"

#include <algorithm>
#include <charconv>

namespace gpulab::sim {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

bool inName(char letter) {
  return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         letter == '_' || letter == '$' || letter == '%';
}

std::size_t lengthThrough(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

std::size_t tokenLength(std::string_view text) {
  if (text[0] == '"') return lengthThrough(text, "\"", 1);
  if (!inName(text[0]) && text[0] != '.') return 1;
  std::size_t length = 1;
  while (length < text.size()) {
    if (text[0] == '.' && text.substr(length).starts_with("::")) {
      length += 2;
    } else if (inName(text[length]) || (isDigit(text[0]) && text[length] == '.')) {
      ++length;
    } else {
      break;
    }
  }
  return length;
}

}  // namespace

Tokens::Tokens(std::string_view text) {
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
      length = lengthThrough(text, "\n", 2);
    } else if (text.starts_with("/*")) {
      length = lengthThrough(text, "*/", 2);
    } else if (static_cast<unsigned char>(text[0]) > ' ') {
      length = tokenLength(text);
      tokens_.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
}

std::string_view Tokens::peek(std::size_t ahead) const {
  return position_ + ahead < tokens_.size() ? tokens_[position_ + ahead] : std::string_view();
}

bool Tokens::atNumber() const { return !atEnd() && (isDigit(peek()[0]) || peek() == "-"); }

std::string_view Tokens::next() {
  if (atEnd()) throw PtxError("EOF");
  return tokens_[position_++];
}

std::string_view Tokens::name() {
  if (!atEnd() && (!inName(peek()[0]) || atNumber())) throw PtxError(peek());
  return next();
}

void Tokens::expect(std::string_view token) {
  if (!accept(token)) throw PtxError(next());
}

std::uint64_t Tokens::integer() {
  const bool negative = accept("-");
  const std::string_view token = next();
  std::string_view digits = token.ends_with('U') ? token.substr(0, token.size() - 1) : token;
  int base = digits.starts_with('0') ? 8 : 10;
  // 0f and 0d introduce the bits of a float and a double.
  if (base == 8 && digits.size() > 2 && !isDigit(digits[1])) {
    if (digits.find_first_of("xXfFdDbB") != 1) throw PtxError(token);
    base = digits[1] == 'b' || digits[1] == 'B' ? 2 : 16;
    digits.remove_prefix(2);
  }
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value, base);
  if (error != std::errc() || stop != digits.end()) throw PtxError(token);
  return negative ? -value : value;
}

std::uint32_t Tokens::count(std::uint32_t most) {
  const std::string_view token = peek();
  const std::uint64_t value = integer();
  if (value > most) throw PtxError(token);
  return value;
}

bool Tokens::accept(std::string_view token) {
  if (peek() != token) return false;
  ++position_;
  return true;
}

bool Tokens::skipPast(std::string_view token) {
  while (!atEnd()) {
    if (next() == token) return true;
  }
  return false;
}

}  // namespace gpulab::sim
