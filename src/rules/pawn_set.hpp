// A colour's four pawns as the bytes of one number. One operation then deals with all of them,
// where a branch for each could not be predicted.
#pragma once

#include <array>
#include <cstdint>

#include "ludo/rules.hpp"

namespace ludo {

/// Some of a colour's pawns: the top bit of byte n stands for pawn n.
using PawnSet = std::uint32_t;

inline constexpr PawnSet every_pawn = 0x80808080;

class PackedPawns {
public:
  using Places = std::array<std::int8_t, max_pawns>;

  /// The places ascend.
  constexpr explicit PackedPawns(const Places& places)
      : bytes_(byte(places[0]) | (byte(places[1]) << 8) | (byte(places[2]) << 16) |
               (byte(places[3]) << 24)) {}

  constexpr PawnSet below(Progress progress) const {
    // One is added to both sides, so that `behind_start` is not negative.
    return ~((((bytes_ & ~every_pawn) + ones) | every_pawn) - ((progress + 1) * ones)) & every_pawn;
  }
  constexpr PawnSet from(Progress progress) const { return below(progress) ^ every_pawn; }
  constexpr PawnSet at(Progress progress) const { return below(progress + 1) ^ below(progress); }

  /// The pawns that share their place with the next.
  constexpr PawnSet covered() const {
    const std::uint32_t changes = (bytes_ ^ (bytes_ >> 8)) & ~every_pawn;
    return ~(changes + ~every_pawn) & (every_pawn >> 8);
  }

  /// The places of those pawns, and `filler` for each other pawn.
  constexpr Places only(PawnSet pawns, Progress filler) const {
    return unpacked((bytes_ & whole_bytes(pawns)) | ((byte(filler) * ones) & ~whole_bytes(pawns)));
  }

  /// Bit n stands for pawn n.
  static constexpr unsigned as_bits(PawnSet pawns) { return ((pawns >> 7) * 0x01020408) >> 24; }
  static constexpr int count(PawnSet pawns) {
    return static_cast<int>(((pawns >> 7) * ones) >> 24);
  }

  /// The places after one of the pawns on `origin` has moved.
  constexpr Places moved(Progress origin, Progress target) const {
    const std::uint32_t before_gap = whole_bytes(below(origin));
    const std::uint32_t rest = (bytes_ & before_gap) | ((bytes_ >> 8) & ~before_gap);
    // The pawn itself is not among those that it comes after.
    const std::uint32_t before = whole_bytes(below(target)) >> (origin < target ? 8 : 0);
    return unpacked((rest & before) | (byte(target) * (before + 1)) | ((rest & ~before) << 8));
  }

private:
  static constexpr std::uint32_t ones = 0x01010101;

  static constexpr std::uint32_t byte(Progress progress) {
    return static_cast<std::uint8_t>(progress);
  }
  static constexpr Places unpacked(std::uint32_t bytes) {
    Places places{};
    for (int i = 0; i < max_pawns; ++i) places[i] = static_cast<std::int8_t>(bytes >> (8 * i));
    return places;
  }
  static constexpr std::uint32_t whole_bytes(PawnSet pawns) { return (pawns >> 7) * 0xFF; }

  std::uint32_t bytes_;
};

}  // namespace ludo
