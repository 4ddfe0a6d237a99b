#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "ludo/position.hpp"

namespace ludo {

/// The only way to change a Position. It keeps each colour's pawns in order; the rules layer,
/// its only user, keeps the rest valid.
class PositionEditor {
public:
  /// A colour's pawns, ascending, and then `no_pawn`. A fixed length lets loops run without a
  /// branch, so the hot paths read Places instead of Position::pawns.
  using Places = Position::Places;
  static constexpr Progress no_pawn = Position::no_pawn;

  static const Places& places(const Position& position, Colour colour) {
    return position.pawns_[colour];
  }
  static ColourSet racing(const Position& position) { return position.racing_; }

  explicit PositionEditor(Position& position) : position_(position) {}

  /// Seats a colour with all its pawns in the yard. Every colour must get the same number of pawns.
  void seat(Colour colour, int pawns) {
    position_.seated_.insert(colour);
    if (std::ranges::count(position_.done_, colour) == 0) position_.racing_.insert(colour);
    position_.pawn_count_ = static_cast<std::uint8_t>(pawns);
    for (int i = 0; i < max_pawns; ++i)
      position_.pawns_[colour][i] = i < pawns ? std::uint8_t{yard} : Position::no_pawn;
  }

  /// Moves one of the colour's pawns that stand on `from`.
  void move_pawn(Colour colour, Progress from, Progress to) {
    Places& pawns = position_.pawns_[colour];
    // All four pawns at once, as the bytes of one number, since a branch here can't be predicted.
    std::uint32_t word = pawns[0] | (pawns[1] << 8) | (pawns[2] << 16) | (pawns[3] << 24);
    const std::uint32_t before_gap = bytes_below(word, from);
    word = (word & before_gap) | ((word >> 8) & ~before_gap);
    const std::uint32_t before_place = bytes_below(word | (no_pawn << 24), to);
    word = (word & before_place) | (to * (before_place + 1)) | ((word & ~before_place) << 8);
    for (int i = 0; i < max_pawns; ++i) pawns[i] = static_cast<std::uint8_t>(word >> (8 * i));
  }

  void set_turn(std::optional<Colour> turn) { position_.turn_ = turn; }
  void set_sixes(int sixes) { position_.sixes_ = static_cast<std::uint8_t>(sixes); }
  void set_tries(int tries) { position_.tries_ = static_cast<std::uint8_t>(tries); }
  void add_done(Colour colour) {
    position_.done_.push_back(colour);
    position_.racing_.erase(colour);
  }

private:
  /// A mask of the bytes that are less than `progress`. The bytes ascend, and are below 128.
  static std::uint32_t bytes_below(std::uint32_t bytes, Progress progress) {
    constexpr std::uint32_t ones = 0x01010101;
    const std::uint32_t borrowed = ~((bytes | (ones << 7)) - (progress * ones));
    return ((borrowed >> 7) & ones) * 0xFF;
  }

  Position& position_;
};

}  // namespace ludo
