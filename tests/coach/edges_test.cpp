#include <cmath>
#include <set>

#include "coach/why.hpp"
#include "rules/presets.hpp"
#include "rules/threats.hpp"
#include "support/check.hpp"
#include "support/hunts.hpp"

namespace ludo::test {
namespace {

/// The reasons for the best move, and then for the next.
std::pair<std::string, std::string> explained(const Turn& turn) {
  const Names names{{"Red", "Green", "Yellow", "Blue"}};
  const Hint hint = Coach(turn.rules).hint(turn.position, turn.roll);
  return {why_text(hint.moves.front(), names), why_text(*hint.runner_up(), names)};
}

TEST_CASE("a best move that only moves on is told by what it keeps, and the blunder by that too") {
  const auto [best, blunder] = explained(
      {"classic", "red=1,25,56,57 green=0,4,56,56 yellow=1,1,1,48 blue=0,39,57,57 turn=yellow", 6});
  CHECK(best.starts_with("keeps Red within one roll"));
  CHECK_HAS(blunder, "whereas the best move keeps Red within one roll");
}

TEST_CASE(
    "a hint tells of waiting on a safe square, of the leader, and of a spare for small rolls") {
  CHECK_HAS(explained({"mobile", "red=1,14,22,33 yellow=26,48,54,57 turn=red", 4}).first,
            "wait on a safe square");
  CHECK_HAS(
      explained({"classic", "red=0,0,18,31 green=7,55,57,57 yellow=0,0,0,7 turn=red", 2}).first,
      "hurts Green, the greater danger in the race, and not Yellow");
  CHECK_HAS(explained({"parchis", "red=51,68,72,72 yellow=68,69,72,72 turn=red", 3}).first,
            "as a spare for small rolls");
}

TEST_CASE("where both moves aim at one colour, the hint says which pawn the best aims at") {
  const auto [best, worse] = explained({"classic", "red=0,0,1,23 yellow=0,6,35,52 turn=red", 5});
  CHECK(
      best ==
      "keeps Yellow's pawn that has come 35 squares within one roll, for a catch one time in six");
  CHECK_HAS(worse, "whereas the best move keeps Yellow's pawn that has come 35 squares");
}

TEST_CASE("of two catches, the greater is told once") {
  const std::string best =
      explained({"parchis", "red=1,13,30,47 yellow=0,3,20,40 turn=red", 6}).first;
  CHECK_HAS(best, "catches Yellow for 20 squares, instead of 3");
  CHECK(best.find("catches") == best.rfind("catches"));
}

TEST_CASE("a worse move is not praised for a pair that the best keeps too") {
  const auto worse =
      explained({"classic", "red=0,11,14,21 yellow=10,27,27,34 turn=yellow", 5}).second;
  CHECK(worse.starts_with("moves on, to 18 squares from home; but lands in Red's reach"));
}

/// What a line leads to, counted square by square and roll by roll.
struct End {
  const Rules& rules;
  const Position& before;
  HandLine line;
  Track track = track_of(rules.board);
  Colour mover = *before.turn();

  template <typename Test>
  bool has_pawn(const Edge& edge, const Test& test) const {
    return std::ranges::any_of(
        line.pawns, [&](HandLine::Pawn pawn) { return pawn.from == edge.origin && test(pawn.to); });
  }
  double risk(Progress place) const { return Risks(rules, line.end, mover).at(place).chance; }
  Shelter shelter(Progress place) const { return shelter_of(rules, line.end, mover, place); }

  /// How far a pawn must walk to stand on another's square, or 0 if its way doesn't lead there.
  int walk(Colour colour, Progress from, Colour other, Progress place) const {
    if (!track.is_shared(from) || !track.is_shared(place)) return 0;
    const bool goes_round = goes_round_again(rules, line.end, colour);
    for (int squares = 1; squares < track.squares; ++squares) {
      const Progress to = walk_from(track, from, squares, goes_round);
      if (track.is_shared(to) && track.ring_square(colour, to) == track.ring_square(other, place))
        return squares;
    }
    return 0;
  }
  int chased_by(const Edge& edge, Progress place) const {
    return walk(clockwise(edge.colours).front(), edge.their_place.value(), mover, place);
  }
  /// A whole ring stands for no guard.
  int guard(const Edge& edge) const {
    int nearest = track.squares;
    for (const Progress pawn : line.end.pawns(mover)) {
      const int squares = walk(mover, pawn, clockwise(edge.colours).front(), *edge.their_place);
      if (squares > 0) nearest = std::min(nearest, squares);
    }
    return nearest;
  }
  bool is_near_start(Colour colour, Progress place) const {
    const int beyond = track.ring_square(mover, place) - track.ring_square(colour, start_square);
    return pawns_at(line.end, colour, yard) > 0 && (beyond + track.squares) % track.squares <= 6;
  }

  static int sum(const PawnList& pawns, int skipped = 0) {
    int squares = 0;
    for (int i = skipped; i < std::ssize(pawns); ++i) squares += std::abs(pawns[i]);
    return squares;
  }
  int sent_back(Colour colour) const {
    return sum(before.pawns(colour)) - sum(line.end.pawns(colour));
  }
  int sent_back() const {
    int squares = 0;
    for (const Colour colour : all_colours) squares += colour != mover ? sent_back(colour) : 0;
    return squares;
  }
  int gone() const { return sum(line.end.pawns(mover), rules.pawns - pawns_needed(rules)); }

  /// The chance of a next roll whose moves pass the test.
  template <typename Test>
  double next_roll(const Test& test) const {
    Rules at_once = rules;
    at_once.save_sixes = false;
    Position next = on_turn_of(line.end, mover);
    PositionEditor(next).set_sixes(0);
    int ways = 0;
    for (int way = 0; way < ways_to_fall(rules.dice_count); ++way)
      ways += test(legal_moves(at_once, next, roll_of_way(rules.dice_count, way))) ? 1 : 0;
    return 1.0 * ways / ways_to_fall(rules.dice_count);
  }
  double chance_of(const Edge& edge) const {
    using enum Edge::Kind;
    const auto with_any = [&](const auto& does) {
      return next_roll([&](const MoveList& moves) { return std::ranges::any_of(moves, does); });
    };
    const auto harms = [&](const Move& move) {
      const bool bares = shelter(move.from) != Shelter::none && track.is_shared(move.to) &&
                         pawns_at(line.end, mover, move.from) < 3 && !move.captures() &&
                         !is_safe_for_owner(rules, move.to);
      return bares || move.to == yard || went_round(move);
    };
    switch (edge.kind) {
      case playable: return with_any([](const Move&) { return true; });
      case nearer_star:
        return with_any([](const Move& move) { return move.jump && move.to != yard; });
      case nearer_home:
        return with_any(
            [&](const Move& move) { return move.from < track.home && move.to >= track.home; });
      case harmless:
        return next_roll([&](const MoveList& moves) {
          return !moves.empty() && std::ranges::all_of(moves, harms);
        });
      default: return shots_at({clockwise(edge.colours).front(), *edge.their_place});
    }
  }
  double shots_at(Capture prey) const {
    std::set<std::pair<int, int>> throws;
    for (const Threat& threat : threats_by(rules, line.end, mover)) {
      if (threat.capture != prey) continue;
      throws.emplace(threat.roll.pips, threat.roll.second);
      if (has_two_dice(rules)) throws.emplace(threat.roll.second, threat.roll.pips);
    }
    return static_cast<double>(throws.size()) / ways_to_fall(rules.dice_count);
  }
};

bool is_true_of_pawn(const Edge& edge, const End& own, const End& other) {
  using enum Edge::Kind;
  const Track& track = own.track;
  const auto both = [&](const auto& test) {
    return own.has_pawn(edge, [&](Progress here) {
      return other.has_pawn(edge, [&](Progress there) { return test(here, there); });
    });
  };
  return both([&](Progress here, Progress there) {
    switch (edge.kind) {
      case out_of_reach: return own.risk(here) < 0.01 && other.risk(there) == edge.other_chance;
      case safer:
        return own.risk(here) == edge.chance && other.risk(there) == edge.other_chance &&
               edge.chance < edge.other_chance;
      case risks_cheaper:
        return own.risk(here) == edge.chance && edge.chance > other.risk(there) &&
               std::ranges::any_of(other.line.pawns, [&](HandLine::Pawn dearer) {
                 return dearer.to > here && other.risk(dearer.to) > 0;
               });
      case on_safe_square:
        return is_safe_for_owner(own.rules, here) && other.shelter(there) == Shelter::none;
      case in_pair:
        return pawns_at(own.line.end, own.mover, here) >= 2 && own.shelter(here) != Shelter::none &&
               other.shelter(there) == Shelter::none;
      case stays_behind:
        return own.walk(own.mover, here, clockwise(edge.colours).front(), *edge.their_place) +
                   other.chased_by(edge, there) ==
               there - std::max(here, 0);
      case clear_of_start:
        return !own.is_near_start(clockwise(edge.colours).front(), here) &&
               other.is_near_start(clockwise(edge.colours).front(), there);
      case further_ahead:
        return own.chased_by(edge, here) == edge.count && edge.count > edge.other_count &&
               other.chased_by(edge, there) == edge.other_count;
      case off_the_ring: return here > track.ring_end && track.is_shared(there);
      case nearer_lane: return here > there && here + edge.count == track.ring_end + 1;
      case keeps_room: return here < there && track.is_shared(here);
      case keeps_spare: return here < there && here > track.ring_end;
      default: return edge.kind == evens_out && here > there;
    }
  });
}

bool is_true(const Edge& edge, const End& own, const End& other) {
  using enum Edge::Kind;
  const Rules& rules = own.rules;
  const Colour mover = own.mover;
  const auto hurts = [](const End& end, ColourSet colours) {
    return std::ranges::all_of(clockwise(colours),
                               [&](Colour each) { return end.sent_back(each) > 0; });
  };
  const auto at_stake = [&](const End& end) {
    const Outcome third = after_pass(rules, end.line.end, {6, has_two_dice(rules) ? 6 : 0});
    return end.line.end.turn() == mover ? std::abs(third.sent_back.value_or(0)) : 0;
  };
  switch (edge.kind) {
    case catches: return hurts(own, edge.colours) && other.sent_back() == 0;
    case hurts_leader:
      return hurts(own, edge.colours) && hurts(other, edge.other_colours) &&
             !hurts(other, edge.colours);
    case sends_back_more:
      return own.sent_back() == edge.count && other.sent_back() == edge.other_count;
    case guards: return own.guard(edge) == edge.count && other.guard(edge) > 36;
    case closes_in: return own.guard(edge) == edge.count && other.guard(edge) == edge.other_count;
    case blocks:
      return std::ranges::any_of(own.line.end.pawns(mover), [&](Progress pawn) {
        return is_blockade(rules, own.line.end, mover, pawn) && own.chased_by(edge, pawn) > 0;
      });
    case more_home:
      return pawns_home(rules, own.line.end, mover) > pawns_home(rules, other.line.end, mover);
    case more_out:
      return pawns_at(own.line.end, mover, yard) < pawns_at(other.line.end, mover, yard);
    case gains:
    case runs_racers: return own.gone() - other.gone() == edge.count && edge.count > 0;
    case rolls_again: return own.line.end.turn() == mover && other.line.end.turn() != mover;
    case less_at_stake: return at_stake(own) == edge.count && at_stake(other) == edge.other_count;
    case aims:
    case playable:
    case harmless:
    case nearer_star:
    case nearer_home:
      return own.chance_of(edge) == edge.chance && other.chance_of(edge) == edge.other_chance &&
             (edge.kind == harmless) == (edge.chance < edge.other_chance);
    default: return is_true_of_pawn(edge, own, other);
  }
}

/// Each way to play the roll against each other.
void check_edges(const Forecast& forecast, const Position& position, Roll roll,
                 std::set<Edge::Kind>& seen) {
  const auto foremost = [](const Position&, const MoveList& moves, Progress) {
    return moves.back();
  };
  const Rules& rules = forecast.rules;
  std::vector<std::pair<End, Stance>> ends;
  for (const Move& move : legal_moves(rules, position, roll)) {
    const HandLine line = line_from(rules, position, move, foremost);
    if (is_done(line.end, *position.turn()) || ends.size() == max_pawns) continue;
    ends.emplace_back(End{rules, position, line},
                      Stance(forecast, position, line, Risks(rules, line.end, *position.turn())));
  }
  for (const auto& own : ends) {
    for (const auto& other : ends) {
      for (const Edge& edge : edges_of(rules, position, own.second, other.second, {})) {
        INFO(describe(rules), " ", to_string(position), ": ", to_string(own.first.line.end),
             " against ", to_string(other.first.line.end), ", kind ", static_cast<int>(edge.kind),
             " of ", edge.origin);
        REQUIRE(is_true(edge, own.first, other.first));
        seen.insert(edge.kind);
      }
    }
  }
}

TEST_CASE("in random positions under random rules, each edge is a fact of the two positions") {
  Random random(5);
  std::set<Edge::Kind> seen;
  for (int set = 0; set < 48; ++set) {
    const Rules rules =
        set % 2 == 0 ? random_rules(random) : all_presets()[set / 2 % all_presets().size()].rules;
    const Forecast forecast(rules);
    for (int trial = 0; trial < 30; ++trial) {
      const Position position = random_position(rules, random_seats(random, rules), random);
      check_edges(forecast, position, random_roll(rules, position, random), seen);
    }
  }
  for (const Turn& rare :
       {Turn("classic", "red=0,0,18,31 green=7,55,57,57 yellow=0,0,0,7 turn=red", 2),
        Turn("parchis pawns=2", "red=10,50 yellow=0,0 turn=red sixes=1 last=10", 6)})
    check_edges(Forecast(rare.rules), rare.position, rare.roll, seen);
  CHECK(seen.size() == static_cast<std::size_t>(Edge::Kind::evens_out) + 1);
}

TEST_CASE("a fact that is both a reason and an edge is told once") {
  Advice advice{};
  advice.move.from = 9;
  advice.reasons = {{Reason::Kind::reaches_safe_square},
                    {.kind = Reason::Kind::leaves_other, .risk = 0.2, .other = OtherPawn::front}};
  advice.edges = {
      {.kind = Edge::Kind::on_safe_square, .weight = 1, .pawn = OtherPawn::back, .origin = 9},
      {.kind = Edge::Kind::safer,
       .weight = 1,
       .chance = 0.2,
       .other_chance = 0.5,
       .pawn = OtherPawn::front,
       .origin = 30}};
  CHECK(
      why_text(advice, {}) ==
      "lets the back pawn wait on a safe square; and keeps the risk to the front pawn down to one "
      "time in five, instead of one time in two");
}

}  // namespace
}  // namespace ludo::test
