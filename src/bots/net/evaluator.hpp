// Winning chances by a net, in integers, so that they are the same on every machine.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "bots/net/forward.hpp"
#include "ludo/moves.hpp"
#include "rules/turn.hpp"

namespace ludo {

using Probability = std::int32_t;
inline constexpr Probability probability_one = 1 << 24;

/// Partners' chances are equal. Where play goes on after a win, they are chances to finish next.
using Chances = PerColour<Probability>;

/// A position that may come, with no steps in hand, and what the net makes of it.
struct Evaluation {
  Position position = {};
  Chances chances = {};
  bool settled = false;  ///< somebody has won, so the chances are exact and nothing follows
};

/// What follows each roll, in the order of all_rolls.
struct Replies {
  int dice_count = 1;
  SmallList<Evaluation, most_outcomes> each;
  int positions = 0;  ///< how many the net was asked about

  const Evaluation& to(Roll roll) const { return each[index_of(roll)]; }
  /// The chances before the roll.
  Chances mean() const;
};

class Evaluator {
public:
  /// The net must be for the board of `rules`.
  Evaluator(std::shared_ptr<const Net> net, const Rules& rules);

  const Rules& rules() const { return rules_; }
  NetScope scope() const { return net_->training_info.scope; }
  const InputFinder& finder() const { return finder_; }

  /// The game must not be over. Here and below, steps in hand are first played in the best way.
  Chances chances(const Position& position) const;
  /// `end` is a position in which the mover's hand has ended.
  Evaluation at_end(const Position& end, Colour mover) const;
  Evaluation after(const Position& position, const Move& move) const;
  Evaluation after_passing(const Position& position, Roll roll) const;

  struct Pick {
    Move move;
    Evaluation evaluation;
    int positions = 0;  ///< as in Replies
  };
  /// The move that is best for the colour on turn; of equal moves, the foremost pawn's.
  Pick best_of(const Position& position, std::span<const Move> moves) const;

  /// The evaluation after each roll, with the best moves for that roll. No steps may be in hand.
  /// With `only_double`, that roll stands for all doubles, which with four steps take most time.
  Replies replies(const Position& position, std::optional<Roll> only_double = std::nullopt) const;

private:
  Pick best_by_net(const Position& position, std::span<const Move> moves) const;
  Chances net_chances(const Position& position) const;

  std::shared_ptr<const Net> net_;
  Rules rules_;
  InputFinder finder_;
  Forward forward_;
};

/// An `only_double` for a position whose roll is known, under rules that give a double four steps.
/// One double at random is a fair estimate of all six, and leaves time for much more.
std::optional<Roll> double_to_try(const Rules& rules, Roll rolled, std::uint64_t bits);

/// The seats, counted from the colour on turn, that have a score of their own.
SmallSet<int> scored_seats(const Rules& rules, ColourSet racing, Colour turn);

}  // namespace ludo
