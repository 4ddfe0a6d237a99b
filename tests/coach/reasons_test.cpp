#include <cmath>
#include <set>

#include "coach/why.hpp"
#include "rules/hand_ends.hpp"
#include "rules/presets.hpp"
#include "rules/threats.hpp"
#include "support/check.hpp"
#include "support/hunts.hpp"

namespace ludo::test {
namespace {

const Names colour_names{{"Red", "Green", "Yellow", "Blue"}};

Move foremost(const Position& /*position*/, const MoveList& moves, Progress /*place*/) {
  return moves.back();
}

std::string text_of(const Reasons& reasons) {
  return why_text({{}, 0, 0, 0, reasons, {}, 0}, colour_names);
}

std::string why(const Turn& turn, Progress from) {
  return text_of(
      Explainer(turn.rules, turn.position, turn.moves, foremost).reasons_for(turn.move(from)));
}

TEST_CASE("reasons tell of bonuses, the first catch, going round again and a third six") {
  CHECK_HAS(
      why({"parchis pawns=1", "red=5 green=12 yellow=43 turn=red", 4}, 5),
      "catches Yellow, who goes back 43 squares; catches Green with a later step; and earns a move of 20 squares");
  const Turn hungry("quick pawns=2", "red=28,50 yellow=1,4 turn=red", 2);
  CHECK_HAS(why(hungry, 28), "opens the way home with a first catch");
  CHECK_HAS(why(hungry, 50), "passes its lane for want of a catch");
  CHECK_HAS(why({"parchis pawns=2", "red=0,50 yellow=0,0 turn=red sixes=1", 6}, 50),
            "if a third six came");
  CHECK_HAS(why({"nigerian pawns=2", "red=0,55 yellow=0,0 turn=red", 1, 6}, 55),
            "brings a new pawn out");
}

TEST_CASE("reasons read as a player would say them") {
  const Turn hunted("classic pawns=2 roll_again_on=none", "red=10,51 green=35,36 turn=red", 2);
  CHECK(why(hunted, 51) ==
        "gets out of Green's reach, where it would be caught one time in three; and leaves the "
        "ring, so nobody can catch it any more");
  CHECK(
      why(hunted, 10) ==
      "moves on, to 45 squares from home; but leaves the front pawn in Green's reach, to be caught "
      "one time in three");
  const Turn hunting("classic pawns=2", "red=0,30 yellow=10,57 turn=red", 6);
  CHECK(
      why(hunting, 30) ==
      "catches Yellow, who goes back 10 squares; but leaves a pawn in the yard that could come out");
  CHECK(why(hunting, 0) == "brings a new pawn out; but passes up catching Yellow with this roll");
}

TEST_CASE("a star gains only its jump, and a broken pair is never crowded out") {
  CHECK(why({"danish pawns=1", "red=3 yellow=0 turn=red", 2}, 3) == "gains 7 squares by a star");
  CHECK_HAS(why({"classic", "red=0,10,10,30 yellow=0,0,0,33 turn=red", 2}, 10), "breaks up a pair");
}

TEST_CASE("of two risks that a move runs, the greater is told") {
  const Turn turn("classic",
                  "red=0,0,0,57 green=20,21,21,22 yellow=1,10,10,56 blue=6,7,28,53 turn=yellow", 5);
  CHECK_HAS(why(turn, 10),
            "leaves its companion in Green's reach, to be caught three times in five");
}

TEST_CASE("odds in words are near the chance") {
  CHECK(odds_text(1.0 / 6) == "one time in six");
  CHECK(odds_text(7.0 / 36) == "one time in five");
  CHECK(odds_text(91.0 / 216) == "two times in five");
  CHECK(odds_text(1.0 / 18) == "one time in 18");
  CHECK(odds_text(0.97) == "nearly every time");
}

/// What a move did, read from the positions before and after it, and not from what it says of
/// itself. Safety is read where the hand ends.
class Facts {
public:
  Facts(const Rules& rules, const Position& before, const Move& move)
      : rules_(rules),
        track_(track_of(rules.board)),
        before_(before),
        after_(after_move(rules, before, move).next),
        line_(line_from(rules, before, move, foremost)),
        end_(line_.end),
        mover_(*before.turn()),
        move_(move) {}

  bool bear_out(const Reason& reason) const {
    using enum Reason::Kind;
    const Progress from = move_.from;
    const Progress to = move_.to;
    const Progress place = line_.place();
    const int walked = std::max(from, 0) + move_.step;
    switch (reason.kind) {
      case wins: return winners(rules_, end_).contains(mover_) && winners(rules_, before_).empty();
      case finishes: return is_done(end_, mover_);
      case catches:
        return reason.colours == victims() && reason.count == lost(pawns_out) &&
               reason.squares == lost(progress_of);
      case then_catches: return reason.colours == victims_between(after_, end_);
      case opens_lane: return !before_.caught().contains(mover_) && end_.caught().contains(mover_);
      case earns_bonus:
        return (!victims().empty() && reason.squares == rules_.capture_bonus) ||
               (to >= track_.home && reason.squares == rules_.goal_bonus);
      case comes_home:
        return pawns_home(rules_, end_, mover_) ==
               pawns_home(rules_, before_, mover_) + std::max(reason.count, 1);
      case comes_out:
        return std::max(pawns_out(after_, mover_), pawns_out(end_, mover_)) >
               pawns_out(before_, mover_);
      case escapes:
      case lessens_risk:
      case saves_other:
      case runs_into_reach:
      case stays_in_reach:
      case leaves_other: return bear_out_risk(reason);
      case makes_blockade: return rules_.stacking == Stacking::blockade && makes_two();
      case makes_pair: return rules_.stacking == Stacking::protected_pair && makes_two();
      case reaches_safe_square: return is_safe(place);
      case enters_lane: return from <= track_.ring_end && to > track_.ring_end;
      case jumps: return reason.squares == to - walked && is_star_square(rules_, walked);
      case rolls_again: return end_.turn() == mover_ && earns_roll();
      case threatens: return (reason.colours.bits() & ~prey().bits()) == 0;
      case keeps_pair:
        return any_other([&](HandLine::Pawn pawn) {
          return track_.is_shared(pawn.from) && pawn.from == pawn.to &&
                 pawns_at(end_, mover_, pawn.to) >= 2;
        });
      case keeps_safe_square:
        return any_other(
            [&](HandLine::Pawn pawn) { return pawn.from == pawn.to && is_safe(pawn.to); });
      case stays_out_of_reach: return risk(end_, place) < 0.01;
      case advances:
        return to > from && reason.squares == track_.home - place && reason.squares > 0;
      case hunts: return rules_.capture_first && !end_.caught().contains(mover_);
      case moves_up_at_home: return from >= track_.home && to > from;
      case backfires: return place == yard;
      case bounces: return walked > track_.last && reason.squares == track_.last - to;
      case goes_round: return walked > track_.ring_end && to < from;
      case misses_catch:
        return victims_between(before_, end_).empty() && reason.colours == victims_of_others();
      case misses_entry:
        return pawns_out(end_, mover_) <= pawns_out(before_, mover_) &&
               std::ranges::count(moves(), yard, &Move::from) > 0;
      case breaks_pair:
        return pawns_at(before_, mover_, from) == 2 && pawns_at(after_, mover_, from) == 1;
      case leaves_safe_square: return is_safe(from) && !is_safe(place);
      case risks_third_six:
        return after_pass(rules_, end_, Roll{6, has_two_dice(rules_) ? 6 : 0}).sent_back == place;
    }
    return false;
  }

private:
  bool bear_out_risk(const Reason& reason) const {
    using enum Reason::Kind;
    const Progress from = move_.from;
    const Progress place = line_.place();
    switch (reason.kind) {
      case escapes: return tells_of(reason, before_, from) && risk(end_, place) < 0.01;
      case lessens_risk:
        return tells_of(reason, end_, place) && reason.earlier_risk == risk(before_, from) &&
               reason.risk < reason.earlier_risk;
      case saves_other:
        return any_other([&](HandLine::Pawn pawn) {
          return is_called(reason.other, pawn.from) && tells_of(reason, before_, pawn.from) &&
                 risk(end_, pawn.to) < 0.01;
        });
      case runs_into_reach:
        return tells_of(reason, end_, place) && risk(before_, from) < reason.risk;
      case stays_in_reach: return tells_of(reason, end_, place) && risk(before_, from) >= 0.01;
      case leaves_other:
        return any_other([&](HandLine::Pawn pawn) {
          return is_called(reason.other, pawn.from) && tells_of(reason, end_, pawn.to);
        });
      default: return false;
    }
  }

  static int pawns_out(const Position& position, Colour colour) {
    return static_cast<int>(position.pawns(colour).size()) - pawns_at(position, colour, yard);
  }
  static int progress_of(const Position& position, Colour colour) {
    int sum = 0;
    for (const Progress pawn : position.pawns(colour)) sum += std::abs(pawn);
    return sum;
  }

  MoveList moves() const { return legal_moves(rules_, before_, move_.roll); }

  ColourSet victims_between(const Position& earlier, const Position& later) const {
    ColourSet colours;
    for (const Colour colour : all_colours) {
      if (colour != mover_ && pawns_out(later, colour) < pawns_out(earlier, colour))
        colours.insert(colour);
    }
    return colours;
  }
  ColourSet victims() const { return victims_between(before_, after_); }
  ColourSet victims_of_others() const {
    ColourSet colours;
    for (const Move& other : moves()) {
      for (const Colour colour :
           clockwise(victims_between(before_, Facts(rules_, before_, other).end_)))
        colours.insert(colour);
    }
    return colours;
  }
  /// Those whom the moved pawn could catch with its next roll.
  ColourSet prey() const {
    const Position again = on_turn_of(end_, mover_);
    Rules at_once = rules_;
    at_once.save_sixes = false;
    ColourSet colours;
    at_once.capture_bonus = at_once.goal_bonus = 0;
    for (const Roll roll : all_rolls(rules_.dice_count)) {
      for (const Move& next : legal_moves(at_once, again, roll)) {
        if (next.from != line_.place() && !has_two_dice(rules_)) continue;
        for (const Position& end : ends_of_hand(at_once, again, {&next, 1})) {
          for (const Colour colour : clockwise(victims_between(again, end))) colours.insert(colour);
        }
      }
    }
    return colours;
  }
  int lost(int (*measure)(const Position&, Colour)) const {
    int sum = 0;
    for (const Colour colour : clockwise(victims()))
      sum += measure(before_, colour) - measure(after_, colour);
    return sum;
  }
  bool earns_roll() const {
    return (rules_.roll_again_on.contains(Bonus::capture) && !victims().empty()) ||
           (rules_.roll_again_on.contains(Bonus::goal) && move_.to >= track_.home);
  }
  bool makes_two() const {
    return track_.is_shared(line_.place()) && pawns_at(end_, mover_, line_.place()) == 2;
  }
  bool is_safe(Progress pawn) const {
    return track_.is_shared(pawn) &&
           (is_safe_square(rules_, pawn) || (rules_.own_start_safe && pawn == start_square));
  }
  bool is_called(OtherPawn name, Progress pawn) const {
    std::set<Progress> under_way;
    for (const Progress each : before_.pawns(mover_)) {
      if (each != yard && each < track_.home) under_way.insert(each);
    }
    if (name == OtherPawn::beside_mover) return pawn == move_.from;
    if (name == OtherPawn::front) return pawn == *under_way.rbegin();
    return pawn < *under_way.rbegin() && (name == OtherPawn::back) == (pawn == *under_way.begin());
  }
  double risk(const Position& position, Progress pawn) const {
    return Risks(rules_, position, mover_).at(pawn).chance;
  }
  bool tells_of(const Reason& reason, const Position& position, Progress pawn) const {
    const Risk found = Risks(rules_, position, mover_).at(pawn);
    return found.chance == reason.risk && !reason.colours.empty() &&
           std::ranges::all_of(clockwise(reason.colours),
                               [&](Colour colour) { return found.from[colour] > 0; });
  }
  template <typename Test>
  bool any_other(const Test& test) const {
    return std::any_of(line_.pawns.begin() + 1, line_.pawns.end(), test);
  }

  Rules rules_;
  Track track_;
  Position before_;
  Position after_;
  HandLine line_;
  Position end_;
  Colour mover_;
  Move move_;
};

TEST_CASE("in random positions under random rules, every move has reasons, and each is true") {
  Random random(2);
  std::set<Reason::Kind> seen;
  for (int trial = 0; trial < 3000; ++trial) {
    const Rules rules = trial % 2 == 0 ? random_rules(random)
                                       : all_presets()[below(random, all_presets().size())].rules;
    const Position position = random_position(rules, random_seats(random, rules), random);
    const MoveList moves = legal_moves(rules, position, random_roll(rules, position, random));
    const Explainer explainer(rules, position, moves, foremost);
    for (const Move& move : moves) {
      const Reasons reasons = explainer.reasons_for(move);
      INFO(describe(rules), " ", to_string(position), " roll ", roll_text(move.roll), " from ",
           move.from, " by ", move.step, ": ", text_of(reasons));
      REQUIRE(!reasons.empty());
      for (const Reason& reason : reasons) {
        REQUIRE(Facts(rules, position, move).bear_out(reason));
        seen.insert(reason.kind);
      }
    }
  }
  CHECK(seen.size() == static_cast<std::size_t>(Reason::Kind::risks_third_six) + 1);
}

}  // namespace
}  // namespace ludo::test
