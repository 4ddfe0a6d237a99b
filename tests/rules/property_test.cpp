// Random games under random house rules.
#include <algorithm>
#include <set>

#include "rules/standing.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using Pawns = PerColour<std::multiset<Progress>>;

Pawns pawns_of(const Position& position) {
  Pawns pawns;
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) pawns[colour].insert(pawn);
  }
  return pawns;
}

/// The pawns after a move, going only by what the move reports.
Pawns reported_pawns(const Rules& rules, const Position& position, const Move& move,
                     bool finished) {
  Pawns pawns = pawns_of(position);
  const auto shift = [&](Colour colour, Progress from, Progress to) {
    REQUIRE_FALSE(pawns[colour].extract(from).empty());
    pawns[colour].insert(to);
  };
  const Colour mover = *position.turn();
  shift(mover, move.from, move.to);
  for (const auto [victim, from] : captures(rules, position, move)) {
    REQUIRE_FALSE(same_side(rules, mover, victim));
    shift(victim, from, yard);
  }
  for (const Progress pawn : std::multiset(pawns[mover])) {
    if (finished && !track_of(rules.board).is_home(pawn)) shift(mover, pawn, yard);
  }
  return pawns;
}

void check_every_pawn_moves_or_says_why(const Rules& rules, const Position& position, Roll roll) {
  std::vector<Progress> movers;
  std::vector<Progress> stuck;
  for (const Move& move : legal_moves(rules, position, roll)) movers.push_back(move.from);
  for (const StuckPawn& pawn : stuck_pawns(rules, position, roll)) stuck.push_back(pawn.from);
  std::vector<Progress> both;
  std::ranges::merge(movers, stuck, std::back_inserter(both));
  std::vector<Progress> distinct;
  std::ranges::unique_copy(position.pawns(*position.turn()), std::back_inserter(distinct));
  REQUIRE(both == distinct);
}

Position checked_roll(const Rules& rules, const Position& position, Random& random) {
  const Roll roll{1 + below(random, 6)};
  INFO(to_string(position), " roll ", roll.pips);
  check_every_pawn_moves_or_says_why(rules, position, roll);
  const MoveList moves = legal_moves(rules, position, roll);
  if (moves.empty()) {
    const Position next = after_pass(rules, position, roll).next;
    REQUIRE(pawns_of(next) == pawns_of(position));
    return next;
  }
  const Move& move = moves[below(random, moves.size())];
  const Outcome outcome = after_move(rules, position, move);
  REQUIRE(pawns_of(outcome.next) == reported_pawns(rules, position, move, outcome.finished));
  REQUIRE((outcome.sequel == Sequel::game_over) == !outcome.next.turn());
  return outcome.next;
}

TEST_CASE("pawns are conserved, positions are valid and survive printing, and games end") {
  constexpr int games = 400;
  constexpr int draw_after = 20'000;
  Random random(2);
  int won = 0;
  for (int game = 0; game < games; ++game) {
    const Rules rules = random_rules(random);
    INFO(describe(rules));
    const ColourSet seated = random_seats(random, rules);
    Position position = start_position(rules, seated, clockwise(seated).back());
    for (int rolls = 0; position.turn() && rolls < draw_after; ++rolls) {
      position = checked_roll(rules, position, random);
      REQUIRE(position_of(rules, to_string(position)) == position);
    }
    if (position.turn()) continue;
    REQUIRE(winners(rules, position).size() == (rules.teams ? 2 : 1));
    ++won;
  }
  // Some house rules can deadlock, which the game layer calls a draw. It must stay rare.
  CHECK(won >= games * 99 / 100);
}

}  // namespace
}  // namespace ludo::test
