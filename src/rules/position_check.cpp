#include "rules/position_check.hpp"

#include "rules/square_sets.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

using Fault = std::optional<PositionError>;

int allies_at(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  int count = 0;
  for (const Colour ally : all_colours) {
    const auto theirs = as_progress_of(track_of(rules.board), ally, colour, progress);
    if (theirs && same_side(rules, colour, ally)) count += pawns_at(position, ally, *theirs);
  }
  return count;
}

Fault stack_fault(const Rules& rules, const Position& position, Colour colour, Progress pawn) {
  using enum PositionError::Cause;
  const auto fault = [&](PositionError::Cause cause) {
    return PositionError{cause, std::string(to_string(colour)), std::to_string(pawn),
                         rules.max_stack};
  };
  const Track track = track_of(rules.board);
  const int own = pawns_at(position, colour, pawn);
  if (rules.board == Board::ring40 && track.is_home(pawn) && own > 1) return fault(stacked_at_home);
  if (allies_at(rules, position, colour, pawn) < 2) return std::nullopt;
  if (rules.stacking == Stacking::none) return fault(stacked);
  if (own > rules.max_stack) return fault(stack_too_high);
  if (!rules.stack_on_start && has(in_each_quarter(track, {start_square}), pawn)) {
    return fault(stacked_on_start);
  }
  return std::nullopt;
}

Fault done_fault(const Rules& rules, const Position& position, Colour colour) {
  using enum PositionError::Cause;
  const auto fault = [&](PositionError::Cause cause) {
    return PositionError{cause, "done", std::string(to_string(colour)), pawns_needed(rules)};
  };
  const bool listed = is_done(position, colour);
  if (listed && !position.seated().contains(colour)) return fault(not_seated);
  const bool finished = pawns_home(rules, position, colour) >= pawns_needed(rules);
  if (listed == finished) return std::nullopt;
  return fault(listed ? done_too_soon : missing_from_done);
}

Fault turn_fault(const Rules& rules, const Position& position) {
  using enum PositionError::Cause;
  const auto turn = position.turn();
  const bool over = is_decided(rules, position);
  if (!turn) return over ? Fault() : PositionError{turn_missing};
  const auto fault = [&](PositionError::Cause cause) {
    return PositionError{cause, "turn", std::string(to_string(*turn))};
  };
  if (over) return fault(turn_after_end);
  if (!position.seated().contains(*turn)) return fault(not_seated);
  if (is_done(position, *turn)) return fault(turn_of_finished);
  return std::nullopt;
}

}  // namespace

std::optional<PositionError> find_fault(const Rules& rules, const Position& position) {
  using enum PositionError::Cause;
  if (position.seated().size() < 2) return PositionError{too_few_colours};
  if (rules.teams && position.seated().size() < 4) return PositionError{teams_need_four};
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) {
      if (auto fault = stack_fault(rules, position, colour, pawn)) return fault;
    }
    if (auto fault = done_fault(rules, position, colour)) return fault;
  }
  return turn_fault(rules, position);
}

}  // namespace ludo
