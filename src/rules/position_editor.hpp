#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "ludo/position.hpp"
#include "rules/pawn_set.hpp"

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
  static const PerColour<Places>& all_places(const Position& position) { return position.pawns_; }
  static ColourSet racing(const Position& position) { return position.racing_; }

  explicit PositionEditor(Position& position) : position_(position) {}

  /// Seats a colour with all its pawns in the yard. Every colour must get the same number of pawns.
  void seat(Colour colour, int pawns) {
    position_.seated_.insert(colour);
    if (std::ranges::count(position_.done_, colour) == 0) position_.racing_.insert(colour);
    position_.pawn_count_ = static_cast<std::uint8_t>(pawns);
    for (int i = 0; i < max_pawns; ++i)
      position_.pawns_[colour][i] = i < pawns ? std::int8_t{yard} : Position::no_pawn;
  }

  /// Moves one of the colour's pawns that stand on `from`.
  void move_pawn(Colour colour, Progress from, Progress to) {
    Places& pawns = position_.pawns_[colour];
    pawns = PackedPawns(pawns).moved(from, to);
  }

  void set_turn(std::optional<Colour> turn) { position_.turn_ = turn; }
  void set_sixes(int sixes) { position_.sixes_ = static_cast<std::uint8_t>(sixes); }
  void set_tries(int tries) { position_.tries_ = static_cast<std::uint8_t>(tries); }
  void set_steps(Hand steps) { position_.steps_ = steps; }
  void set_again(bool again) { position_.again_ = again; }
  /// `yard` stands for no pawn.
  void set_last(Progress last) { position_.last_ = static_cast<std::int8_t>(last); }
  void set_later(Colour colour, Progress progress, bool later) {
    const unsigned bit = Position::later_bit(colour, progress);
    position_.later_ = static_cast<std::uint16_t>((position_.later_ & ~bit) | (later ? bit : 0));
  }
  /// The pairs, and the pawns of each, may come in any order.
  void set_parted(PartedList pairs) {
    for (PartedPair& pair : pairs) {
      if (pair.front < pair.rear) std::swap(pair.rear, pair.front);
    }
    if (pairs.size() == 2 && pairs[1] < pairs[0]) std::iter_swap(pairs.begin(), pairs.begin() + 1);
    position_.parted_ = {};
    for (std::size_t i = 0; const PartedPair& pair : pairs) {
      position_.parted_[i++] = static_cast<std::int8_t>(pair.rear);
      position_.parted_[i++] = static_cast<std::int8_t>(pair.front);
    }
  }
  void drop_hand() {
    set_steps({});
    set_again(false);
    position_.parted_ = {};
  }
  void add_caught(Colour colour) { position_.caught_.insert(colour); }
  /// Clears all that belongs to one turn.
  void begin_turn(Colour colour) {
    set_turn(colour);
    set_sixes(0);
    set_tries(0);
    drop_hand();
    set_last(yard);
  }
  void add_done(Colour colour) {
    position_.done_.push_back(colour);
    position_.racing_.erase(colour);
  }

private:
  Position& position_;
};

}  // namespace ludo
