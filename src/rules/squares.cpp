#include "rules/squares.hpp"

#include <cstdlib>

#include "rules/square_sets.hpp"
#include "rules/standing.hpp"

namespace ludo {

bool is_safe_square(const Rules& rules, Progress progress) {
  return has(in_each_quarter(track_of(rules.board), rules.safe_squares), progress);
}

bool is_star_square(const Rules& rules, Progress progress) {
  return has(in_each_quarter(track_of(rules.board), rules.star_squares), progress);
}

Path path_of(const Rules& rules, const Move& move) {
  const Progress last = track_of(rules.board).last;
  Path path;
  for (int step = 1; step <= (move.from == yard ? 1 : move.roll.pips); ++step) {
    path.push_back(last - std::abs(last - (move.from + step)));
  }
  if (move.jump) path.push_back(move.jump->at);
  if (move.backfired()) path.push_back(yard);
  return path;
}

Shelter shelter_of(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  if (!track_of(rules.board).on_ring(progress)) return Shelter::none;
  const bool paired = pawns_at(position, colour, progress) >= 2;
  if (paired && rules.stacking == Stacking::blockade) return Shelter::blockade;
  if (is_safe_square(rules, progress)) return Shelter::safe_square;
  if (rules.own_start_safe && progress == start_square) return Shelter::own_start;
  if (paired && rules.stacking == Stacking::protected_pair) return Shelter::pair;
  return Shelter::none;
}

bool is_threatened(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  if (shelter_of(rules, position, colour, progress) != Shelter::none) return false;
  const Track track = track_of(rules.board);
  for (const Colour other : all_colours) {
    const auto target = as_progress_of(track, other, colour, progress);
    if (!target || same_side(rules, colour, other)) continue;
    for (const Progress pawn : position.pawns(other)) {
      if (pawn != yard && pawn < *target && *target - pawn <= 6) return true;
    }
  }
  return false;
}

}  // namespace ludo
