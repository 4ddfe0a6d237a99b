// Which moves a roll allows. One code path decides both a move and the reason for having none: each
// rule in turn strikes out the pawns that it stops. The code is in a header so that a loop over
// millions of rolls can inline it.
#pragma once

#include "ludo/moves.hpp"
#include "rules/ring_view.hpp"
#include "rules/turn.hpp"

namespace ludo {

class MoveFinder {
public:
  /// The game must not be over. The arguments must outlive the finder.
  [[gnu::always_inline]] MoveFinder(const Rules& rules, const BoardMasks& masks,
                                    const Occupancy& occupancy, const Position& position)
      : rules_(rules),
        masks_(masks),
        position_(position),
        view_(rules, masks, occupancy, *position.turn()) {
    for (const Progress pawn : own_pawns()) own_ |= only(pawn);
    own_ &= ~only(PositionEditor::no_pawn);
  }

  const RingView& view() const { return view_; }

  /// Replaces `moves` with the legal ones.
  [[gnu::always_inline]] void list_moves(Roll roll, MoveList& moves) const {
    moves.clear();
    for (Squares left = movable(roll); left != 0; left &= left - 1) {
      add_move(moves, lowest(left), roll);
    }
  }

  /// The progresses from which a pawn can move with this roll.
  [[gnu::always_inline]] Squares movable(Roll roll) const {
    return movable(roll, [](Squares, Obstacle, Squares) {});
  }

  /// Like movable(roll); also calls `on_stuck(origins, obstacle, squares at fault)` for the rest.
  template <typename OnStuck>
  [[gnu::always_inline]] Squares movable(Roll roll, const OnStuck& on_stuck) const {
    MoveFilter<OnStuck> filter{own_, on_stuck};
    walk(filter, roll);
    land(filter, [&](Squares squares) { return reaching(squares, roll); });
    if (masks_.stars != 0) {
      land(filter, [&](Squares squares) { return jumping_to(squares, roll); });
    }
    apply_compulsion(filter, roll);
    return filter.left;
  }

  /// Where a jump from a star leads.
  Progress next_star(Progress star) const {
    return lowest((masks_.stars & between(star, masks_.track.last)) | only(masks_.track.last));
  }

private:
  template <typename OnStuck>
  struct MoveFilter {
    Squares left;
    const OnStuck& on_stuck;

    void stop(Squares origins, Obstacle obstacle, Squares at_fault = 0) {
      on_stuck(left & origins, obstacle, at_fault);
      left &= ~origins;
    }
    /// If any pawn that is left has a compulsory move, stops the pawns that have none.
    void require(Squares compulsory, Obstacle obstacle) {
      stop(only_if((left & compulsory) != 0, ~compulsory), obstacle);
    }
  };

  template <typename OnStuck>
  [[gnu::always_inline]] void walk(MoveFilter<OnStuck>& filter, Roll roll) const {
    using enum Obstacle;
    const Track& track = masks_.track;
    filter.stop(only(track.last), at_the_end);
    filter.stop(only_if(is_forfeited(rules_, position_, roll), everywhere), third_six);
    filter.stop(only_if(!rules_.entry_rolls.contains(roll.pips), only(yard)), needs_entry_roll);
    // A bounce begins and ends in the lane, where nothing is in the way.
    if (rules_.overshoot == Overshoot::forbid) {
      filter.stop(everywhere << (track.last + 1 - roll.pips), overshoots);
    }
    if (const Squares blockades = view_.walls(); blockades != 0) {
      filter.stop(passing(blockades, roll), blockade_in_the_way, blockades);
    }
    if (rules_.board == Board::ring40) {
      const Squares at_home = own_ & (everywhere << track.home);
      filter.stop(reaching(at_home, roll), home_square_taken);
      if (!rules_.finish_jump) filter.stop(passing(at_home, roll), home_pawn_in_the_way);
    }
  }

  /// `origins_of` gives the pawns that come down on a set of squares.
  template <typename OnStuck, typename OriginsOf>
  [[gnu::always_inline]] void land(MoveFilter<OnStuck>& filter, const OriginsOf& origins_of) const {
    using enum Obstacle;
    const auto close = [&](Squares squares, Obstacle obstacle) {
      filter.stop(origins_of(squares), obstacle, squares);
    };
    if (rules_.stacking == Stacking::none) close(view_.allies().any, no_stacking);
    if (rules_.max_stack < max_pawns) close(full_stacks(), stack_full);
    if (!rules_.stack_on_start) close(view_.allies().any & masks_.starts, no_stacking_on_start);
    if (rules_.stacking == Stacking::blockade && view_.opponents().pairs != 0) {
      close(view_.opponents().pairs, blockade_on_target);
    }
    if (rules_.on_protected == OnProtected::forbid) close(view_.sheltered(), protected_opponent);
  }

  template <typename OnStuck>
  [[gnu::always_inline]] void apply_compulsion(MoveFilter<OnStuck>& filter, Roll roll) const {
    if (rules_.must_enter && has(own_, yard)) {
      filter.require(only(start_square), Obstacle::must_clear_start);
      filter.require(only(yard), Obstacle::must_enter);
    }
    if (rules_.must_capture) {
      const Squares prey = view_.prey() & ~view_.backfires();
      filter.require(reaching(prey, roll) | jumping_to(prey, roll), Obstacle::must_capture);
    }
  }

  /// The progresses from which the roll ends on one of the squares.
  static Squares reaching(Squares squares, Roll roll) {
    assert(roll.pips >= 1 && roll.pips <= 6);
    return ((squares >> roll.pips) & ~only(yard)) | ((squares >> start_square) & only(yard));
  }

  /// The progresses from which the roll passes over one of the squares.
  static Squares passing(Squares squares, Roll roll) {
    Squares origins = 0;
#pragma GCC unroll 5
    for (int step = 1; step < 6; ++step) origins |= only_if(step < roll.pips, squares >> step);
    return origins & ~only(yard);
  }

  /// The progresses from which the roll ends on a star that leads to one of the squares.
  Squares jumping_to(Squares squares, Roll roll) const {
    Squares jump_origins = 0;
    for (Squares ends = squares & masks_.stars; ends != 0; ends &= ends - 1) {
      jump_origins |= std::bit_floor(masks_.stars & between(yard, lowest(ends)));
    }
    return jump_origins != 0 ? reaching(jump_origins & ~view_.backfires(), roll) : 0;
  }

  Squares full_stacks() const {
    const auto& pawns = own_pawns();
    Squares full = 0;
    for (int top = rules_.max_stack - 1; top < max_pawns; ++top) {
      full |= only_if(pawns[top] == pawns[top + 1 - rules_.max_stack], only(pawns[top]));
    }
    return full & view_.allies().any;
  }

  [[gnu::always_inline]] void add_move(MoveList& moves, Progress from, Roll roll) const {
    const Progress last = masks_.track.last;
    const Progress target = from + (from == yard ? start_square : roll.pips);
    const Progress at = std::min(target, last - (target - last));
    Move& move = moves.push_back(
        {.roll = roll, .from = from, .to = at, .landing = {at}, .bounced = target > last});
    if (has(view_.opponents().any | masks_.stars, at)) resolve_landing(move);
  }

  /// Completes a move that lands on an opponent or a star. Inlined, it would slow all other moves.
  [[gnu::noinline]] void resolve_landing(Move& move) const {
    land_on(move, move.landing);
    if (has(masks_.stars, move.to)) land_on(move, move.jump.emplace(Landing{next_star(move.to)}));
  }

  void land_on(Move& move, Landing& landing) const {
    move.to = has(view_.backfires(), landing.at) ? yard : landing.at;
    for (int seat = 1; seat < std::ssize(all_colours); ++seat) {
      if (has(view_.prey(seat), move.to))
        landing.caught.insert(colour_after(*position_.turn(), seat));
    }
  }

  const PositionEditor::Places& own_pawns() const {
    return PositionEditor::places(position_, *position_.turn());
  }

  const Rules& rules_;
  const BoardMasks& masks_;
  const Position& position_;
  Squares own_ = 0;  ///< the mover's pawns, those off the ring too
  RingView view_;
};

}  // namespace ludo
