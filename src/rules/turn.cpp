// What follows a move or a pass: the next position, and who rolls in it.
#include "rules/turn.hpp"

#include "rules/position_editor.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

Colour next_in_race(const Position& position, Colour colour) {
  do {
    colour = static_cast<Colour>((static_cast<int>(colour) + 1) % 4);
  } while (!position.seated().contains(colour) || is_done(position, colour));
  return colour;
}

/// Sets the turn and the counters as `outcome.sequel` demands.
void go_on(const Rules& rules, Outcome& outcome, Roll roll) {
  Position& position = outcome.next;
  PositionEditor editor(position);
  switch (outcome.sequel) {
    case Sequel::next_player:
    case Sequel::game_over:
      editor.set_turn(outcome.sequel == Sequel::game_over
                          ? std::nullopt
                          : std::optional(next_in_race(position, *position.turn())));
      editor.set_sixes(0);
      editor.set_tries(0);
      break;
    case Sequel::another_try:
      editor.set_sixes(0);
      editor.set_tries(position.tries() + 1);
      break;
    case Sequel::again_for_six:
    case Sequel::again_for_capture:
    case Sequel::again_for_goal: {
      const bool counts = roll.pips == 6 && rules.third_six == ThirdSix::forfeit;
      editor.set_sixes(counts ? position.sixes() + 1 : 0);
      break;
    }
  }
}

bool six_rolls_again(const Rules& rules, Roll roll) {
  return roll.pips == 6 && rules.roll_again_on.contains(Bonus::six);
}

Sequel sequel_of(const Rules& rules, const Move& move, const Outcome& outcome) {
  if (outcome.finished) {
    return is_decided(rules, outcome.next) ? Sequel::game_over : Sequel::next_player;
  }
  if (six_rolls_again(rules, move.roll)) return Sequel::again_for_six;
  if (move.captures() && rules.roll_again_on.contains(Bonus::capture)) {
    return Sequel::again_for_capture;
  }
  if (outcome.came_home && rules.roll_again_on.contains(Bonus::goal)) return Sequel::again_for_goal;
  return Sequel::next_player;
}

void retire(const Track& track, Position& position, Colour colour) {
  PositionEditor editor(position);
  editor.add_done(colour);
  for (const Progress pawn : position.pawns(colour)) {
    if (!track.is_home(pawn)) editor.move_pawn(colour, pawn, yard);
  }
}

/// Whether every pawn is in the yard or as far home as it can get.
bool only_entering_helps(const Track& track, const Position& position) {
  const auto pawns = position.pawns(*position.turn());
  Progress highest_free = track.last;
  for (std::size_t i = pawns.size(); i > 0 && pawns[i - 1] != yard; --i) {
    if (pawns[i - 1] != highest_free) return false;
    if (highest_free > track.home) --highest_free;
  }
  return true;
}

Sequel sequel_of_pass(const Rules& rules, const Position& position, Roll roll) {
  if (is_forfeited(rules, position, roll)) return Sequel::next_player;
  if (six_rolls_again(rules, roll)) return Sequel::again_for_six;
  const bool may_try = position.tries() + 1 < rules.entry_tries &&
                       only_entering_helps(track_of(rules.board), position);
  return may_try ? Sequel::another_try : Sequel::next_player;
}

}  // namespace

Outcome after_move(const Rules& rules, const Position& position, const Move& move) {
  const Track track = track_of(rules.board);
  const Colour mover = *position.turn();
  Outcome outcome{.next = position};
  PositionEditor editor(outcome.next);
  editor.move_pawn(mover, move.from, move.to);
  editor.set_tries(0);
  if (move.captures()) {
    for (const auto [victim, from] : captures(rules, position, move)) {
      editor.move_pawn(victim, from, yard);
    }
  }
  outcome.came_home = track.is_home(move.to) && !track.is_home(move.from);
  outcome.finished =
      outcome.came_home && pawns_home(rules, outcome.next, mover) >= pawns_needed(rules);
  if (outcome.finished) retire(track, outcome.next, mover);
  outcome.sequel = sequel_of(rules, move, outcome);
  go_on(rules, outcome, move.roll);
  return outcome;
}

Outcome after_pass(const Rules& rules, const Position& position, Roll roll) {
  Outcome outcome{.next = position, .sequel = sequel_of_pass(rules, position, roll)};
  go_on(rules, outcome, roll);
  return outcome;
}

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  if (depth == 0 || !position.turn()) return 1;
  std::uint64_t ways = 0;
  for (int pips = 1; pips <= 6; ++pips) {
    const MoveList moves = legal_moves(rules, position, Roll{pips});
    if (moves.empty()) {
      ways += perft(rules, after_pass(rules, position, Roll{pips}).next, depth - 1);
    }
    for (const Move& move : moves) {
      ways += perft(rules, after_move(rules, position, move).next, depth - 1);
    }
  }
  return ways;
}

}  // namespace ludo
