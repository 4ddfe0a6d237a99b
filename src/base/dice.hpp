#pragma once

#include <cstdint>

namespace ludo {

using Seed = std::uint64_t;

/// From the system's source of randomness.
Seed fresh_seed();

/// All the chance in one game. Each result is a function of the seed and an index, the same on
/// every machine, so nothing can be rerolled and no result tells anything of another.
class Dice {
public:
  explicit Dice(Seed seed) : seed_(seed) {}

  /// Roll number `index` of the game, 1 to 6.
  int roll(std::uint64_t index) const;
  /// Likewise for the rolls that decide who begins.
  int opening_roll(std::uint64_t index) const;
  /// Who begins when lots are drawn: 0 to `players` - 1.
  int lot(int players) const;
  /// Bits for a bot's choice after roll number `index`.
  std::uint64_t bot_seed(std::uint64_t index) const;

private:
  enum class Stream : std::uint8_t { rolls, opening, lot, bots };

  std::uint64_t bits(Stream stream, std::uint64_t index, std::uint8_t attempt) const;
  int below(int count, Stream stream, std::uint64_t index) const;

  Seed seed_;
};

}  // namespace ludo
