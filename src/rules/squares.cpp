#include "rules/squares.hpp"

#include <cstdlib>

#include "rules/roll.hpp"
#include "rules/standing.hpp"

namespace ludo {

Path path_of(const Rules& rules, const Move& move) {
  const Track track = track_of(rules.board);
  Path path;
  for (int squares = 1; squares <= (move.from == yard ? 1 : move.step); ++squares) {
    const Progress place = walk_from(track, move.from, squares, went_round(move));
    path.push_back(track.last - std::abs(track.last - place));
  }
  if (move.jump) path.push_back(move.jump->at);
  if (move.backfired() || went_straight_home(move)) path.push_back(move.to);
  return path;
}

bool went_round(const Move& move) {
  return !move.bounced && move.landing.at < move.from;
}

bool went_straight_home(const Move& move) {
  return !move.jump && move.to > move.landing.at && move.captures();
}

bool is_blockade(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  const Track track = track_of(rules.board);
  const bool in_lane = progress > track.ring_end && !track.is_home(progress);
  return rules.stacking == Stacking::blockade && pawns_at(position, colour, progress) >= 2 &&
         (track.is_shared(progress) || (in_lane && rules.board == Board::ring68));
}

Shelter shelter_of(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  if (!track_of(rules.board).is_shared(progress)) return Shelter::none;
  const bool paired = pawns_at(position, colour, progress) >= 2;
  if (paired && rules.stacking == Stacking::blockade) return Shelter::blockade;
  if (is_safe_square(rules, progress)) return Shelter::safe_square;
  if (rules.own_start_safe && progress == start_square) return Shelter::own_start;
  if (paired && rules.stacking == Stacking::protected_pair) return Shelter::pair;
  return Shelter::none;
}

bool is_exposed(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  const Track track = track_of(rules.board);
  if (!track.is_shared(progress)) return false;
  const Shelter shelter = shelter_of(rules, position, colour, progress);
  if (shelter == Shelter::none || shelter == Shelter::blockade) return shelter == Shelter::none;
  const Colour owner = colour_after(colour, progress / track.quarter());
  return rules.entry_capture != EntryCapture::never && is_start_square(track, progress) &&
         !same_side(rules, colour, owner) && PositionEditor::racing(position).contains(owner) &&
         pawns_at(position, owner, yard) > 0;
}

bool is_threatened(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  if (shelter_of(rules, position, colour, progress) != Shelter::none) return false;
  const Track& track = track_for(rules);
  for (const Colour other : all_colours) {
    const auto target = as_progress_of(track, other, colour, progress);
    if (!target || same_side(rules, colour, other)) continue;
    const PackedPawns pawns(PositionEditor::places(position, other));
    const auto is_near = [&](Progress square) {
      return (pawns.from(std::max(square - die_faces, start_square)) &
              pawns.below(std::min(square, track.ring_end + 1))) != 0;
    };
    if (is_near(*target)) return true;
    if (!rules.capture_first) continue;
    if (pawns.at(behind_start) != 0 && *target >= start_square && *target <= die_faces) return true;
    if (goes_round_again(rules, position, other) && is_near(std::max(*target, 0) + track.squares))
      return true;
  }
  return false;
}

}  // namespace ludo
