// A number of 128 bits, with only the operators of a set. std::bitset shifts many times slower, and
// a 32-bit machine has no __int128.
#pragma once

#include <cstdint>

namespace ludo {

struct WideBits {
  /// Implicit, so that 0 and 1 serve as they do for one word.
  constexpr WideBits(std::uint64_t low_bits = 0, std::uint64_t high_bits = 0)
      : low(low_bits), high(high_bits) {}

  friend constexpr bool operator==(WideBits, WideBits) = default;
  friend constexpr WideBits operator~(WideBits a) { return {~a.low, ~a.high}; }
  friend constexpr WideBits operator&(WideBits a, WideBits b) {
    return {a.low & b.low, a.high & b.high};
  }
  friend constexpr WideBits operator|(WideBits a, WideBits b) {
    return {a.low | b.low, a.high | b.high};
  }
  constexpr WideBits& operator&=(WideBits other) { return *this = *this & other; }
  constexpr WideBits& operator|=(WideBits other) { return *this = *this | other; }

  /// A shift is of 0 to 127 bits.
  friend constexpr WideBits operator<<(WideBits a, int bits) {
    const int part = bits & 63;
    if (bits != part) return {0, a.low << part};
    return {a.low << part, (a.high << part) | (a.low >> 1 >> (63 - part))};
  }
  friend constexpr WideBits operator>>(WideBits a, int bits) {
    const int part = bits & 63;
    if (bits != part) return {a.high >> part, 0};
    return {(a.low >> part) | (a.high << 1 << (63 - part)), a.high >> part};
  }

  std::uint64_t low;
  std::uint64_t high;
};

}  // namespace ludo
