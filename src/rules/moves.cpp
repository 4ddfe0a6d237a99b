#include "ludo/moves.hpp"

#include "rules/move_finder.hpp"

namespace ludo {
namespace {

bool is_on_the_die(Roll roll) {
  return roll.pips >= 1 && roll.pips <= die_faces;
}

/// The first of the squares at fault that the pawn comes to.
Progress square_in_the_way(const MoveFinder& finder, const StuckPawn& pawn, Roll roll,
                           Squares at_fault) {
  if (pawn.obstacle == Obstacle::blockade_in_the_way) {
    return lowest(at_fault & between(pawn.from, pawn.from + roll.pips));
  }
  const Progress landing = pawn.from == yard ? start_square : pawn.from + roll.pips;
  return has(at_fault, landing) ? landing : finder.next_star(landing);
}

/// Where one seat's pawns would be that kind of obstacle.
Squares obstructing(const Rules& rules, const RingView& view, int seat, Obstacle obstacle) {
  const bool ally = view.is_ally(seat);
  switch (obstacle) {
    case Obstacle::blockade_in_the_way:
      return only_if(!ally || rules.blockade_stops_owner, view.held(seat).pairs);
    case Obstacle::blockade_on_target: return only_if(!ally, view.held(seat).pairs);
    case Obstacle::protected_opponent: return view.sheltered(seat);
    default: return only_if(ally, view.held(seat).any);
  }
}

}  // namespace

MoveList legal_moves(const Rules& rules, const Position& position, Roll roll) {
  MoveList moves;
  if (!position.turn() || !is_on_the_die(roll)) return moves;
  MoveFinder(rules, BoardMasks(rules), Occupancy(rules.board, position), position)
      .list_moves(roll, moves);
  return moves;
}

StuckList stuck_pawns(const Rules& rules, const Position& position, Roll roll) {
  if (!position.turn() || !is_on_the_die(roll)) return {};
  const BoardMasks masks(rules);
  const Occupancy occupancy(rules.board, position);
  const MoveFinder finder(rules, masks, occupancy, position);
  const auto culprit = [&](const StuckPawn& pawn, Squares at_fault) -> std::optional<Colour> {
    if (pawn.obstacle == Obstacle::home_square_taken ||
        pawn.obstacle == Obstacle::home_pawn_in_the_way) {
      return position.turn();
    }
    if (at_fault == 0) return std::nullopt;
    const Progress square = square_in_the_way(finder, pawn, roll, at_fault);
    return *std::ranges::find_if(all_colours, [&](Colour colour) {
      const int seat = seats_between(*position.turn(), colour);
      return has(obstructing(rules, finder.view(), seat, pawn.obstacle), square);
    });
  };
  StuckList found;
  Squares stuck = 0;
  finder.movable(roll, [&](Squares origins, Obstacle obstacle, Squares at_fault) {
    for (stuck |= origins; origins != 0; origins &= origins - 1) {
      StuckPawn pawn{lowest(origins), obstacle};
      pawn.by = culprit(pawn, at_fault);
      found.push_back(pawn);
    }
  });
  StuckList ascending;
  for (; stuck != 0; stuck &= stuck - 1) {
    ascending.push_back(*std::ranges::find(found, lowest(stuck), &StuckPawn::from));
  }
  return ascending;
}

}  // namespace ludo
