#include "bots/net/lockout.hpp"

#include <algorithm>

#include "rules/dice_faces.hpp"
#include "rules/position_editor.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

bool can_move(Rules rules, Position position, Colour colour) {
  // A six that is only saved would look like no move.
  rules.save_sixes = false;
  PositionEditor(position).begin_turn(colour);
  return std::ranges::any_of(all_rolls(rules.dice_count), [&](Roll roll) {
    return !std::ranges::all_of(legal_moves(rules, position, roll), &Move::backfired);
  });
}

/// Whether a second pawn is on that square or within two rolls of it. To wait for one is good play.
bool has_ambush_at(const Position& position, Progress square) {
  return std::ranges::count_if(position.pawns(*position.turn()), [&](Progress pawn) {
           return pawn <= square && pawn >= square - (2 * die_faces);
         }) > 1;
}

/// Whether the move leaves an opponent's start square, and that ends a lockout.
bool ends_lockout(const Rules& rules, const Position& position, const Move& move) {
  const Colour mover = *position.turn();
  const ColourList opponents = opponents_of(rules, position, mover);
  const auto is_barred = [&](Colour opponent) {
    return as_progress_of(track_of(rules.board), opponent, mover, move.from) == start_square;
  };
  const auto is_free = [&](Colour opponent) { return can_move(rules, position, opponent); };
  return std::ranges::any_of(opponents, is_barred) && has_ambush_at(position, move.from) &&
         std::ranges::none_of(opponents, is_free);
}

}  // namespace

MoveList moves_without_lockout(const Rules& rules, const Position& position,
                               std::span<const Move> moves) {
  MoveList kept;
  if (goes_round_again(rules, position, *position.turn())) {
    for (const Move& move : moves) {
      if (ends_lockout(rules, position, move)) kept.push_back(move);
    }
  }
  if (kept.empty()) {
    for (const Move& move : moves) kept.push_back(move);
  }
  return kept;
}

}  // namespace ludo
