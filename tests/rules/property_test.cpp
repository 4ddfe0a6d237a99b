// Random games under random house rules.
#include <algorithm>
#include <set>

#include "rules/hand_ends.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"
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
  movers.erase(std::ranges::unique(movers).begin(), movers.end());
  std::vector<Progress> both;
  std::ranges::merge(movers, stuck, std::back_inserter(both));
  std::vector<Progress> distinct;
  std::ranges::unique_copy(position.pawns(*position.turn()), std::back_inserter(distinct));
  REQUIRE(both == distinct);
}

Position checked_roll(const Rules& rules, const Position& position, Random& random) {
  const Roll roll = random_roll(rules, position, random);
  INFO(to_string(position), " roll ", roll_text(roll));
  check_every_pawn_moves_or_says_why(rules, position, roll);
  const MoveList moves = legal_moves(rules, position, roll);
  if (moves.empty()) {
    REQUIRE(roll != no_roll);  // such steps lapse at once
    const Outcome outcome = after_pass(rules, position, roll);
    Pawns pawns = pawns_of(position);
    if (outcome.sent_back) {
      REQUIRE_FALSE(pawns[*position.turn()].extract(*outcome.sent_back).empty());
      pawns[*position.turn()].insert(yard);
    }
    REQUIRE(pawns_of(outcome.next) == pawns);
    return outcome.next;
  }
  REQUIRE(std::ranges::is_sorted(moves, {},
                                 [](const Move& each) { return std::pair(each.from, each.step); }));
  const Move& move = moves[below(random, moves.size())];
  const Outcome outcome = after_move(rules, position, move);
  REQUIRE(pawns_of(outcome.next) == reported_pawns(rules, position, move, outcome.finished));
  REQUIRE((outcome.sequel == Sequel::game_over) == !outcome.next.turn());
  REQUIRE((outcome.sequel == Sequel::next_step) == !outcome.next.steps().empty());
  REQUIRE(path_of(rules, move).back() == move.to);
  if (rules.capture_first && move.to > track_of(rules.board).ring_end)
    REQUIRE(outcome.next.caught().contains(*position.turn()));
  return outcome.next;
}

/// Like perft, but by the public functions alone.
std::uint64_t count_ways(const Rules& rules, const Position& position, int rolls) {
  const bool in_hand = !position.steps().empty();
  if (!position.turn() || (rolls == 0 && !in_hand)) return 1;
  std::uint64_t ways = 0;
  for (const Roll roll : rolls_awaited(rules, position)) {
    const MoveList moves = legal_moves(rules, position, roll);
    const int left = in_hand ? rolls : rolls - 1;
    if (moves.empty()) ways += count_ways(rules, after_pass(rules, position, roll).next, left);
    for (const Move& move : moves)
      ways += count_ways(rules, after_move(rules, position, move).next, left);
  }
  return ways;
}

TEST_CASE("under any rules, perft counts every order of steps") {
  Random random(3);
  for (int game = 0; game < 100; ++game) {
    const Rules rules = random_rules(random);
    const ColourSet seated = random_seats(random, rules);
    Position position = start_position(rules, seated, clockwise(seated).front());
    for (int plays = 0; plays < 80 && position.turn(); ++plays)
      position = after_random_play(rules, position, random);
    INFO(describe(rules), " ", to_string(position));
    const int depth = has_two_dice(rules) ? 1 : 3;
    REQUIRE(perft(rules, position, depth) == count_ways(rules, position, depth));
  }
}

void list_ends(const Rules& rules, const Position& position, Roll roll,
               std::set<std::string>& ends) {
  for (const Move& move : legal_moves(rules, position, roll)) {
    const Position next = after_move(rules, position, move).next;
    if (next.steps().empty()) {
      ends.insert(to_string(next));
    } else {
      list_ends(rules, next, no_roll, ends);
    }
  }
}

TEST_CASE("the ends of a hand are those of all its orders, each once") {
  Random random(5);
  for (int game = 0; game < 60; ++game) {
    const Rules rules = random_rules(random);
    const ColourSet seated = random_seats(random, rules);
    Position position = start_position(rules, seated, clockwise(seated).front());
    for (int plays = 0; plays < 150 && position.turn(); ++plays) {
      const Roll roll = random_roll(rules, position, random);
      std::set<std::string> expected;
      list_ends(rules, position, roll, expected);
      std::multiset<std::string> found;
      for (const Position& end : ends_of_hand(rules, position, legal_moves(rules, position, roll)))
        found.insert(to_string(end));
      INFO(describe(rules), " ", to_string(position), " roll ", roll_text(roll));
      REQUIRE(std::ranges::equal(found, expected));
      position = after_random_play(rules, position, random);
    }
  }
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
