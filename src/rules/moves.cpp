#include "ludo/moves.hpp"

#include "rules/move_finder.hpp"

namespace ludo {
namespace {

/// The first of the squares at fault that the pawn comes to.
int square_in_the_way(const RingView<ManySquares>& view, const StuckPawn& pawn, int step,
                      const ManySquares& at_fault) {
  const int origin = std::max(pawn.from, 0);
  if (pawn.obstacle == Obstacle::blockade_in_the_way)
    return lowest(at_fault & between<ManySquares>(origin, origin + step));
  const int landing = pawn.from == yard ? start_square : origin + step;
  return has(at_fault, landing) ? landing : next_star(view.masks(), landing);
}

/// Where one seat's pawns on the ring would be that kind of obstacle.
ManySquares obstructing(const RingView<ManySquares>& view, int seat, const StuckPawn& pawn) {
  const bool ally = view.is_ally(seat);
  switch (pawn.obstacle) {
    case Obstacle::blockade_in_the_way:
      return only_if(!ally || view.rules().blockade_stops_owner, view.held(seat).pairs);
    case Obstacle::blockade_on_target: return only_if(!ally, view.held(seat).pairs);
    case Obstacle::protected_opponent:
      return view.sheltered(seat, pawn.from == yard ? Arrival::coming_out : Arrival::walking);
    case Obstacle::square_full: return view.held(seat).any;
    default: return only_if(ally, view.held(seat).any);
  }
}

std::optional<Colour> culprit(const RingView<ManySquares>& view, const StuckPawn& pawn, int step,
                              const ManySquares& at_fault) {
  const Colour mover = view.mover();
  if (pawn.obstacle == Obstacle::home_square_taken ||
      pawn.obstacle == Obstacle::home_pawn_in_the_way)
    return mover;
  if (at_fault == 0) return std::nullopt;
  const int square = square_in_the_way(view, pawn, step, at_fault);
  for (const Colour colour : all_colours) {
    if (has(obstructing(view, seats_between(mover, colour), pawn), square)) return colour;
  }
  return mover;  // in its lane
}

/// Of a pawn's obstacles to several steps, the highest tells most.
int nearness_of(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::needs_entry_roll:
    case Obstacle::overshoots: return 0;
    case Obstacle::must_clear_start:
    case Obstacle::must_enter:
    case Obstacle::must_open_blockade:
    case Obstacle::must_capture: return 2;
    default: return 1;
  }
}

}  // namespace

MoveList legal_moves(const Rules& rules, const Position& position, Roll roll) {
  MoveList moves;
  if (awaits(rules, position, roll)) {
    with_move_finder(rules, position,
                     [&](const auto& finder) { finder.list_moves(ascending(roll), moves); });
  }
  return moves;
}

StuckList stuck_pawns(const Rules& rules, const Position& position, Roll roll) {
  StuckList stuck;
  if (!awaits(rules, position, roll)) return stuck;
  MoveList moves;
  const auto note = [&](const StuckPawn& pawn) {
    StuckPawn* known = std::ranges::find(stuck, pawn.from, &StuckPawn::from);
    if (known == stuck.end()) {
      stuck.push_back(pawn);
    } else if (nearness_of(pawn.obstacle) > nearness_of(known->obstacle)) {
      *known = pawn;
    }
  };
  // Speed doesn't matter here, and the wide sets hold the path of any rules.
  const BoardMasks<ManySquares> masks(rules);
  const Occupancy<ManySquares> occupancy(rules.board, position);
  const MoveFinder finder(rules, masks, occupancy, position);
  finder.list_moves(
      ascending(roll), moves,
      [&](ManySquares origins, int step, Obstacle obstacle, const ManySquares& at_fault) {
        for (; origins != 0; origins = without_lowest(origins)) {
          StuckPawn pawn{lowest(origins), obstacle};
          pawn.by = culprit(finder.view(), pawn, step, at_fault);
          note(pawn);
        }
      });
  StuckList without_a_move;
  for (const Progress pawn : position.pawns(*position.turn())) {
    const StuckPawn* found = std::ranges::find(stuck, pawn, &StuckPawn::from);
    const bool is_listed = !without_a_move.empty() && without_a_move.back().from == pawn;
    if (!is_listed && std::ranges::count(moves, pawn, &Move::from) == 0)
      without_a_move.push_back(*found);
  }
  return without_a_move;
}

}  // namespace ludo
