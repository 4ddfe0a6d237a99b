// Which moves a roll allows. One path decides both a move and the reason for having none.
#include "ludo/moves.hpp"

#include <algorithm>

#include "rules/ring_view.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

class MoveFinder {
public:
  MoveFinder(const Rules& rules, const Position& position, Roll roll)
      : rules_(rules),
        position_(position),
        track_(track_of(rules.board)),
        mover_(*position.turn()),
        roll_(roll),
        view_(rules, track_, position, mover_) {}

  /// Returns the legal moves, and calls `on_stuck` for every other progress.
  template <typename OnStuck>
  MoveList find(const OnStuck& on_stuck) const {
    MoveList moves;
    for (Squares left = view_.own; left != 0; left &= left - 1) {
      Move move{.roll = roll_, .from = std::countr_zero(left)};
      if (const auto stuck = complete(move)) {
        on_stuck(*stuck);
      } else {
        moves.push_back(move);
      }
    }
    if (rules_.must_enter && has(view_.own, yard)) {
      compel(
          moves, [](const Move& move) { return move.from == start_square; },
          Obstacle::must_clear_start, on_stuck);
      compel(
          moves, [](const Move& move) { return move.from == yard; }, Obstacle::must_enter,
          on_stuck);
    }
    if (rules_.must_capture) {
      compel(
          moves, [](const Move& move) { return move.captures(); }, Obstacle::must_capture,
          on_stuck);
    }
    return moves;
  }

private:
  using Stuck = std::optional<StuckPawn>;

  /// If any of the moves is a duty, drops those that are not.
  template <typename IsDuty, typename OnStuck>
  static void compel(MoveList& moves, IsDuty is_duty, Obstacle reason, const OnStuck& on_stuck) {
    if (std::ranges::none_of(moves, is_duty)) return;
    MoveList duties;
    for (const Move& move : moves) {
      if (is_duty(move)) {
        duties.push_back(move);
      } else {
        on_stuck(StuckPawn{move.from, reason});
      }
    }
    moves = duties;
  }

  /// Fills in the move from `move.from`, or says what prevents it.
  Stuck complete(Move& move) const {
    if (const auto stuck = walk(move)) return stuck;
    if (const auto stuck = land(move, move.landing)) return stuck;
    const Squares stars = in_each_quarter(track_, rules_.star_squares);
    if (!has(stars, move.to)) return std::nullopt;
    const Squares ahead = stars & between(move.to, track_.last);
    move.jump = Landing{ahead != 0 ? std::countr_zero(ahead) : track_.last};
    return land(move, *move.jump);
  }

  Stuck walk(Move& move) const {
    const Progress from = move.from;
    if (from == track_.last) return StuckPawn{from, Obstacle::at_the_end};
    if (is_forfeited(rules_, position_, roll_)) return StuckPawn{from, Obstacle::third_six};
    if (from == yard) {
      if (!rules_.entry_rolls.contains(roll_.pips)) {
        return StuckPawn{from, Obstacle::needs_entry_roll};
      }
      move.landing.at = start_square;
      return std::nullopt;
    }

    const Progress target = from + roll_.pips;
    if (target > track_.last) {
      if (rules_.overshoot == Overshoot::forbid) return StuckPawn{from, Obstacle::overshoots};
      // A bounce begins and ends in the lane, where nothing is in the way.
      move.bounced = true;
      move.landing.at = track_.last - (target - track_.last);
      return std::nullopt;
    }
    move.landing.at = target;
    const Squares passed = between(from, target);
    if (const auto owner = first_holder(view_.walls, passed)) {
      return StuckPawn{from, Obstacle::blockade_in_the_way, owner};
    }
    if (rules_.board == Board::ring40 && track_.is_home(target)) {
      if (has(view_.own, target)) return StuckPawn{from, Obstacle::home_square_taken, mover_};
      if (!rules_.finish_jump && (view_.own & passed & ~ring_of(track_)) != 0) {
        return StuckPawn{from, Obstacle::home_pawn_in_the_way, mover_};
      }
    }
    return std::nullopt;
  }

  Stuck land(Move& move, Landing& landing) const {
    move.to = landing.at;
    const Squares square = only(landing.at);
    if (const auto ally = first_holder(view_.allies, square)) {
      if (const auto crowd = crowding(landing.at)) return StuckPawn{move.from, *crowd, ally};
    }
    for (const Colour colour : all_colours) {
      if (has(view_.walls[colour] & ~view_.allies[colour], landing.at)) {
        return StuckPawn{move.from, Obstacle::blockade_on_target, colour};
      }
    }
    if (const auto opponent = first_holder(view_.sheltered, square)) {
      if (rules_.on_protected == OnProtected::forbid) {
        return StuckPawn{move.from, Obstacle::protected_opponent, opponent};
      }
      if (rules_.on_protected == OnProtected::backfire) {
        move.to = yard;
        return std::nullopt;
      }
    }
    for (const Colour colour : all_colours) {
      if (has(view_.prey[colour], landing.at)) landing.caught.insert(colour);
    }
    return std::nullopt;
  }

  /// Why the mover can't join its own side on a square, if it can't.
  std::optional<Obstacle> crowding(Progress at) const {
    if (rules_.stacking == Stacking::none) return Obstacle::no_stacking;
    if (pawns_at(position_, mover_, at) >= rules_.max_stack) return Obstacle::stack_full;
    if (!rules_.stack_on_start && has(in_each_quarter(track_, {start_square}), at)) {
      return Obstacle::no_stacking_on_start;
    }
    return std::nullopt;
  }

  const Rules& rules_;
  const Position& position_;
  Track track_;
  Colour mover_;
  Roll roll_;
  RingView view_;
};

}  // namespace

MoveList legal_moves(const Rules& rules, const Position& position, Roll roll) {
  if (!position.turn()) return {};
  return MoveFinder(rules, position, roll).find([](const StuckPawn&) {});
}

StuckList stuck_pawns(const Rules& rules, const Position& position, Roll roll) {
  if (!position.turn()) return {};
  StuckList found;
  MoveFinder(rules, position, roll).find([&](const StuckPawn& pawn) { found.push_back(pawn); });
  // Compulsion reports its pawns last, whatever their progress.
  StuckList ascending;
  Squares origins = 0;
  for (const StuckPawn& pawn : found) origins |= only(pawn.from);
  for (; origins != 0; origins &= origins - 1) {
    ascending.push_back(*std::ranges::find(found, std::countr_zero(origins), &StuckPawn::from));
  }
  return ascending;
}

CaptureList captures(const Rules& rules, const Position& position, const Move& move) {
  CaptureList list;
  const auto add = [&](const Landing& landing) {
    for (const Colour victim : clockwise(landing.caught)) {
      const Progress from =
          *as_progress_of(track_of(rules.board), victim, *position.turn(), landing.at);
      for (int n = pawns_at(position, victim, from); n > 0; --n) list.push_back({victim, from});
    }
  };
  add(move.landing);
  if (move.jump) add(*move.jump);
  return list;
}

}  // namespace ludo
