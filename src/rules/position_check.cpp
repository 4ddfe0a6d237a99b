#include "rules/position_check.hpp"

#include <algorithm>

#include "rules/parted.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

using Fault = std::optional<PositionError>;

struct Crowd {
  int allies = 0;
  int all = 0;
};

Crowd crowd_at(const Rules& rules, const Position& position, Colour colour, Progress progress) {
  Crowd crowd;
  for (const Colour other : all_colours) {
    const auto theirs = as_progress_of(track_of(rules.board), other, colour, progress);
    const int pawns = theirs ? pawns_at(position, other, *theirs) : 0;
    crowd.all += pawns;
    if (same_side(rules, colour, other)) crowd.allies += pawns;
  }
  return crowd;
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
  const Crowd crowd = crowd_at(rules, position, colour, pawn);
  if (rules.board == Board::ring68 && pawn != yard && !track.is_home(pawn) &&
      std::max(own, crowd.all) > narrow_square) {
    return fault(square_full);
  }
  if (crowd.allies < 2) return std::nullopt;
  if (rules.stacking == Stacking::none) return fault(stacked);
  if (own > rules.max_stack) return fault(stack_too_high);
  if (!rules.stack_on_start && is_start_square(track, pawn)) {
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
  if (!turn && !over) return PositionError{turn_missing};
  if (!turn) return position.steps().empty() ? Fault() : PositionError{turn_after_end, "steps"};
  const auto fault = [&](PositionError::Cause cause) {
    return PositionError{cause, "turn", std::string(to_string(*turn))};
  };
  if (over) return fault(turn_after_end);
  if (!position.seated().contains(*turn)) return fault(not_seated);
  if (is_done(position, *turn)) return fault(turn_of_finished);
  return std::nullopt;
}

Fault parted_fault(const Position& position) {
  using enum PositionError::Cause;
  const PartedList pairs = position.parted();
  if (!pairs.empty() && position.steps().empty()) return PositionError{needs_steps, "parted"};
  const auto is_missing = [&](Progress pawn) {
    return pawns_at(position, *position.turn(), pawn) < parted_pawns_at(pairs, pawn);
  };
  for (const PartedPair pair : pairs) {
    if (is_missing(pair.rear) || is_missing(pair.front))
      return PositionError{no_such_pawn, "parted", parted_text(pair)};
  }
  return std::nullopt;
}

Fault hand_fault(const Rules& rules, const Position& position) {
  using enum PositionError::Cause;
  if (position.turn()) {
    const int most = most_steps(pawns_home(rules, position, *position.turn()));
    if (std::ssize(position.steps().list()) > most)
      return PositionError{too_many_steps, "steps", "", most};
  }
  if (position.again() && position.steps().empty()) return PositionError{needs_steps, "again"};
  if (auto fault = parted_fault(position)) return fault;
  const auto last = position.last();
  if (!last) return std::nullopt;
  if (!position.turn() || pawns_at(position, *position.turn(), *last) == 0)
    return PositionError{no_such_pawn, "last", std::to_string(*last)};
  return position.sixes() == 0 ? PositionError{needs_sixes, "last"} : Fault();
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
    if (position.caught().contains(colour) && !position.seated().contains(colour))
      return PositionError{not_seated, "caught", std::string(to_string(colour))};
  }
  const Fault fault = turn_fault(rules, position);
  return fault ? fault : hand_fault(rules, position);
}

}  // namespace ludo
