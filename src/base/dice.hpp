#pragma once

#include <cstdint>

namespace ludo {

using Seed = std::uint64_t;

/// To be called before libsodium is asked for random bytes.
void start_randomness();
/// From the system's source of randomness.
Seed fresh_seed();

/// Output number `index` of the SplitMix64 generator. It is quick, but keeps no secret.
constexpr std::uint64_t split_mix(std::uint64_t key, std::uint64_t index) {
  std::uint64_t bits = key + ((index + 1) * 0x9E3779B97F4A7C15U);
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

/// All the chance in one game. Each result is a function of the seed and an index, the same on
/// every machine, so nothing can be rerolled and no result tells anything of a roll.
class Dice {
public:
  explicit Dice(Seed seed) : seed_(seed) {}

  /// Roll number `index` of the game, 1 to 6.
  int roll(std::uint64_t index) const;
  /// Roll number `index` of the rolls that decide who begins, 1 to 6.
  int opening_roll(std::uint64_t index) const;
  /// Who begins when lots are drawn: 0 to `players` - 1.
  int lot(int players) const;
  /// Bits for a bot's choice of play number `index`. A play is a move or a pass.
  std::uint64_t bot_seed(std::uint64_t index) const {
    return split_mix(bits(Stream::bots, 0, 0), index);
  }
  /// Bits for the outside bot in seat number `seat`, for the whole game.
  std::uint64_t seat_seed(int seat) const;
  /// The seed of game number `index` in a series.
  Seed game_seed(std::uint64_t index) const;

private:
  friend class DiceStream;
  enum class Stream : std::uint8_t { rolls, opening, lot, bots, seats, games };

  static constexpr int rolls_in_block = 20;

  /// Block number `index` of `rolls_in_block` rolls, as the digits of a number in base 6.
  std::uint64_t block(std::uint64_t index) const;
  std::uint64_t bits(Stream stream, std::uint64_t index, std::uint8_t attempt) const;
  std::uint64_t below(std::uint64_t count, Stream stream, std::uint64_t index) const;

  Seed seed_;
};

/// The rolls of one game in order, much faster than calling Dice::roll for each.
class DiceStream {
public:
  explicit DiceStream(Dice dice)
      : seed_(dice.seed_), bot_key_(dice.bits(Dice::Stream::bots, 0, 0)) {}

  int roll() {
    if (left_ == 0) {
      digits_ = Dice(seed_).block(rolls_ / Dice::rolls_in_block);
      left_ = Dice::rolls_in_block;
    }
    const auto pips = static_cast<int>(digits_ % 6) + 1;
    digits_ /= 6;
    --left_;
    ++rolls_;
    return pips;
  }

  std::uint64_t rolls() const { return rolls_; }
  /// Like Dice::bot_seed.
  std::uint64_t bot_seed(std::uint64_t index) const { return split_mix(bot_key_, index); }

private:
  Seed seed_;
  std::uint64_t bot_key_;
  std::uint64_t digits_ = 0;
  std::uint64_t rolls_ = 0;
  int left_ = 0;
};

}  // namespace ludo
