// Where a step takes a pawn, and the reverse: which pawns a step takes to some squares. Whether the
// step is legal is for MoveFinder to say.
#pragma once

#include <algorithm>

#include "rules/ring_view.hpp"

namespace ludo {

/// Where a jump from a star leads.
template <typename Squares>
Progress next_star(const BoardMasks<Squares>& masks, Progress star) {
  return lowest((masks.stars & between<Squares>(star, masks.track.last)) |
                only<Squares>(masks.track.last));
}

/// The pawns that are out and walk from those squares of the path. A pawn behind the start walks
/// from square 0, and one in the lane is not on a path that goes round again.
template <typename Squares>
inline Squares walkers_from(const RingView<Squares>& view, const Squares& squares) {
  const Squares on_path =
      view.goes_round() ? squares & view.masks().ring : squares & ~only<Squares>(yard);
  return on_path | ((squares << top_bit<Squares>)&only_behind_start<Squares>());
}

/// The progresses from which the step ends on one of the squares.
template <typename Squares>
inline Squares reaching(const RingView<Squares>& view, const Squares& squares, int step) {
  return walkers_from(view, squares >> step) | ((squares >> start_square) & only<Squares>(yard));
}

/// The progresses from which the step passes over one of the squares.
template <typename Squares>
inline Squares passing(const RingView<Squares>& view, const Squares& squares, int step) {
  Squares origins = 0;
#pragma GCC unroll 5
  for (int ahead = 1; ahead < die_faces; ++ahead)
    origins |= only_if(ahead < step, squares >> ahead);
  for (int ahead = die_faces; ahead < step; ++ahead) origins |= squares >> ahead;
  return walkers_from(view, origins);
}

/// The progresses from which the step ends on a star that leads to one of the squares.
template <typename Squares>
inline Squares jumping_to(const RingView<Squares>& view, const Squares& squares, int step) {
  const BoardMasks<Squares>& masks = view.masks();
  if ((squares & masks.stars) == 0) return 0;
  Squares jump_origins = 0;
  for (Squares stars = masks.stars; stars != 0; stars = without_lowest(stars)) {
    const Progress star = lowest(stars);
    jump_origins |=
        only_if(has(squares & masks.stars, next_star(masks, star)), only<Squares>(star));
  }
  return reaching(view, jump_origins & ~view.backfires(Arrival::walking), step);
}

/// Brings the pawn down on one of its move's landings, where it may capture or backfire.
template <typename Squares>
inline void land_on(const RingView<Squares>& view, Move& move, Landing& landing, Arrival arrival) {
  move.to = landing.at;
  const int square = view.square_of(landing.at);
  if (!has(view.opponents().any, square)) return;
  bool meets_shelter = false;
  for (int seat = 1; seat < std::ssize(all_colours); ++seat) {
    if (view.is_ally(seat) || !has(view.held(seat).any, square)) continue;
    if (has(view.sheltered(seat, arrival), square)) {
      meets_shelter = true;
    } else {
      landing.caught.insert(colour_after(view.mover(), seat));
    }
  }
  if (meets_shelter && view.rules().on_protected == OnProtected::backfire) {
    move.to = yard;
    landing.caught = {};
  }
}

/// Completes a move that lands on an opponent or a star. Inlined, it would slow all other moves.
template <typename Squares>
[[gnu::noinline]] void resolve_landing(const RingView<Squares>& view, Move& move) {
  const BoardMasks<Squares>& masks = view.masks();
  land_on(view, move, move.landing, move.from == yard ? Arrival::coming_out : Arrival::walking);
  if (has(masks.stars, move.to))
    land_on(view, move, move.jump.emplace(Landing{next_star(masks, move.to)}), Arrival::walking);
  if (view.rules().capture_goes_home && move.captures()) move.to = masks.track.last;
}

/// Appends the move of a pawn for which the step is legal.
template <typename Squares>
inline void add_move(const RingView<Squares>& view, MoveList& moves, Progress from, int step,
                     Roll roll) {
  const Track& track = view.masks().track;
  const bool goes_round = view.goes_round() && from <= track.ring_end;
  const Progress target =
      (is_wide<Squares> && from == behind_start ? 0 : from) + (from == yard ? start_square : step);
  const Progress at = goes_round ? round_the_ring(track, target)
                                 : std::min(target, track.last - (target - track.last));
  Move& move = moves.push_back({.roll = roll,
                                .from = from,
                                .to = at,
                                .landing = {at},
                                .bounced = !goes_round && target > track.last,
                                .step = step});
  if (view.goes_round() && !goes_round) return;
  if (has(view.opponents().any | view.masks().stars, view.square_of(at)))
    resolve_landing(view, move);
}

}  // namespace ludo
