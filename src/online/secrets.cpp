#include "online/secrets.hpp"

#include <array>

#include <sodium.h>

#include "base/dice.hpp"

namespace ludo {
namespace {

using SecretBytes = std::array<unsigned char, secret_digits / 2>;

std::string in_hex(const SecretBytes& bytes) {
  std::array<char, secret_digits + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

}  // namespace

std::string fresh_secret() {
  start_randomness();
  SecretBytes bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hex(bytes);
}

bool is_hex(std::string_view text, std::size_t digits) {
  return text.size() == digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string hash_of(std::string_view text) {
  SecretBytes hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  return in_hex(hash);
}

int remainder_of(std::string_view hex, int count) {
  int rest = 0;
  for (const char digit : hex)
    rest = ((16 * rest) + (digit <= '9' ? digit - '0' : digit - 'a' + 10)) % count;
  return rest;
}

}  // namespace ludo
