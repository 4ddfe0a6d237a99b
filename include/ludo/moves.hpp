// What a roll allows, and what comes of it. Nothing here allocates.
#pragma once

#include <cstdint>
#include <optional>

#include "ludo/board.hpp"
#include "ludo/hand.hpp"
#include "ludo/position.hpp"
#include "ludo/rules.hpp"
#include "ludo/small.hpp"

namespace ludo {

/// One throw: `Roll{4}`, or with two dice `Roll{3, 5}`. The rules never roll: a roll is always an
/// input. The functions of this header take two dice in either order, and give them ascending.
struct Roll {
  int pips = 1;
  int second = 0;  ///< 0 in a game of one die

  friend bool operator==(Roll, Roll) = default;
};

/// Stands for the roll in a position with steps in hand, where nobody rolls.
inline constexpr Roll no_roll{0};

/// A place where a moving pawn comes down, and whose pawns it captures there.
struct Landing {
  Progress at = yard;
  ColourSet caught = {};

  friend bool operator==(const Landing&, const Landing&) = default;
};

/// One step for one pawn, and all that happens to that pawn.
struct Move {
  Roll roll = {};  ///< `no_roll` if the position had steps in hand
  Progress from = yard;
  Progress to = yard;                          ///< where the pawn ends up
  Landing landing = {};                        ///< where the step takes the pawn
  std::optional<Landing> jump = std::nullopt;  ///< where a star then takes the pawn
  bool bounced = false;                        ///< the pawn turned back at the last progress
  int step = roll.pips;                        ///< the step that it uses up, or the sum of two

  /// Whether the pawn landed on a protected opponent and was sent to its yard.
  bool backfired() const { return to == yard; }
  bool captures() const { return !landing.caught.empty() || (jump && !jump->caught.empty()); }

  friend bool operator==(const Move&, const Move&) = default;
};

using MoveList = SmallList<Move, max_pawns * step_lengths.size()>;

/// One move for each progress that can be left and each step, ascending by `from` and then by
/// `step`. None if the game is over, or the roll doesn't fit: it is `no_roll` with steps in hand,
/// and otherwise as many dice as the rules have. Every function in this header expects a position
/// made under `rules`.
MoveList legal_moves(const Rules& rules, const Position& position, Roll roll);

struct Capture {
  Colour colour = {};
  Progress from = yard;  ///< the captured pawn's own progress

  friend bool operator==(const Capture&, const Capture&) = default;
};

using CaptureList = SmallList<Capture, (all_colours.size() - 1) * max_pawns>;

/// Each pawn that a legal move captures.
CaptureList captures(const Rules& rules, const Position& position, const Move& move);

/// Who goes on, and why. Later versions may add reasons.
enum class Sequel : std::uint8_t {
  next_player,
  again_for_six,
  again_for_capture,
  again_for_goal,
  another_try,
  game_over,
  next_step,        ///< the colour has steps in hand
  again_as_earned,  ///< the hand is played, and its roll or an earlier move earned another roll
  six_saved,        ///< the colour rolls again, and plays the six later
  again_for_double,
};

struct Outcome {
  Position next = {};
  Sequel sequel = Sequel::next_player;
  bool came_home = false;  ///< the pawn arrived home from outside it
  bool finished = false;   ///< the colour has enough pawns home
  Hand lapsed = {};        ///< the steps that a move left, if none of them could be played
  std::optional<Progress> sent_back = std::nullopt;  ///< the pawn that a third six sent to the yard
};

/// Plays one of the position's legal moves.
Outcome after_move(const Rules& rules, const Position& position, const Move& move);

/// Plays a roll or a hand that has no legal move, in a game that is not over.
Outcome after_pass(const Rules& rules, const Position& position, Roll roll);

/// Why a pawn can't move. Later versions may add reasons.
enum class Obstacle : std::uint8_t {
  third_six,
  at_the_end,  ///< the pawn stands on the last progress
  needs_entry_roll,
  overshoots,
  blockade_in_the_way,
  blockade_on_target,
  home_square_taken,
  home_pawn_in_the_way,
  no_stacking,
  stack_full,
  no_stacking_on_start,
  protected_opponent,
  must_clear_start,
  must_enter,
  must_capture,
  six_saved,
  square_full,  ///< on board 68, two pawns stand there
  must_open_blockade,
  rejoins_blockade,  ///< the two pawns of a blockade may not meet again in the same roll
};

struct StuckPawn {
  Progress from = yard;
  Obstacle obstacle = {};
  std::optional<Colour> by = std::nullopt;  ///< whose pawns are in the way, if any are

  friend bool operator==(const StuckPawn&, const StuckPawn&) = default;
};

using StuckList = SmallList<StuckPawn, max_pawns>;

/// Each progress of the colour on turn that has no legal move, ascending. Of several steps, the
/// obstacle is that of the one that came nearest to being a move.
StuckList stuck_pawns(const Rules& rules, const Position& position, Roll roll);

}  // namespace ludo
