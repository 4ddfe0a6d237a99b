#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "ludo/position.hpp"

namespace ludo {

/// The only way to change a Position. It keeps each colour's pawns in order; the rules layer,
/// its only user, keeps the rest valid.
class PositionEditor {
public:
  explicit PositionEditor(Position& position) : position_(position) {}

  /// Seats a colour with all its pawns in the yard. Every colour gets the same number.
  void seat(Colour colour, int pawns) {
    position_.seated_.insert(colour);
    position_.pawn_count_ = static_cast<std::uint8_t>(pawns);
  }

  /// Moves one of the colour's pawns that stand on `from`.
  void move_pawn(Colour colour, Progress from, Progress to) {
    auto& pawns = position_.pawns_[colour];
    const int last = std::min<int>(position_.pawn_count_, max_pawns) - 1;
    int i = 0;
    while (i < last && pawns[i] != from) ++i;
    pawns[i] = static_cast<std::uint8_t>(to);
    for (; i < last && pawns[i] > pawns[i + 1]; ++i) std::swap(pawns[i], pawns[i + 1]);
    for (; i > 0 && pawns[i] < pawns[i - 1]; --i) std::swap(pawns[i], pawns[i - 1]);
  }

  void set_turn(std::optional<Colour> turn) { position_.turn_ = turn; }
  void set_sixes(int sixes) { position_.sixes_ = static_cast<std::uint8_t>(sixes); }
  void set_tries(int tries) { position_.tries_ = static_cast<std::uint8_t>(tries); }
  void add_done(Colour colour) { position_.done_.push_back(colour); }

private:
  Position& position_;
};

}  // namespace ludo
