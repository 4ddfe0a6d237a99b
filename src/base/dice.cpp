#include "base/dice.hpp"

#include <array>
#include <limits>
#include <stdexcept>

#include <sodium.h>

namespace ludo {
namespace {

void put_little_endian(unsigned char* bytes, std::uint64_t value) {
  for (int i = 0; i < 8; ++i) bytes[i] = static_cast<unsigned char>(value >> (8 * i));
}

}  // namespace

void start_randomness() {
  if (sodium_init() < 0) throw std::runtime_error("no source of randomness");
}

Seed fresh_seed() {
  start_randomness();
  Seed seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

int Dice::roll(std::uint64_t index) const {
  std::uint64_t digits = block(index / rolls_in_block);
  for (std::uint64_t skip = index % rolls_in_block; skip > 0; --skip) digits /= 6;
  return 1 + static_cast<int>(digits % 6);
}

int Dice::opening_roll(std::uint64_t index) const {
  return 1 + static_cast<int>(below(6, Stream::opening, index));
}

int Dice::lot(int players) const {
  return static_cast<int>(below(players, Stream::lot, 0));
}

std::uint64_t Dice::seat_seed(int seat) const {
  return bits(Stream::seats, seat, 0);
}

Seed Dice::game_seed(std::uint64_t index) const {
  return bits(Stream::games, index, 0);
}

std::uint64_t Dice::block(std::uint64_t index) const {
  constexpr std::uint64_t blocks = [] {
    std::uint64_t power = 1;
    for (int roll = 0; roll < rolls_in_block; ++roll) power *= 6;
    return power;
  }();
  return below(blocks, Stream::rolls, index);
}

// Seeded games depend on every byte of this hash; docs/architecture.md gives the formula.
std::uint64_t Dice::bits(Stream stream, std::uint64_t index, std::uint8_t attempt) const {
  std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> key{};
  put_little_endian(key.data(), seed_);
  std::array<unsigned char, 10> message{};
  put_little_endian(message.data(), index);
  message[8] = static_cast<unsigned char>(stream);
  message[9] = attempt;

  std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), message.data(), message.size(), key.data());
  std::uint64_t result = 0;
  for (int i = 0; i < 8; ++i) result |= std::uint64_t{hash[i]} << (8 * i);
  return result;
}

std::uint64_t Dice::below(std::uint64_t count, Stream stream, std::uint64_t index) const {
  // The few values above the last whole multiple of `count` would favour low results.
  const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / count * count;
  for (std::uint8_t attempt = 0;; ++attempt) {
    const std::uint64_t value = bits(stream, index, attempt);
    if (value < limit) return value % count;
  }
}

}  // namespace ludo
