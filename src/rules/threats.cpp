#include "rules/threats.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rules/move_tree.hpp"
#include "rules/position_editor.hpp"
#include "rules/roll.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

class ThreatFinder {
public:
  /// The steps that one pawn has taken in a row.
  struct Run {
    Progress origin;
    int steps = 0;
    int pips = 0;
  };

  explicit ThreatFinder(const Rules& rules) : rules_(rules) {}

  void follow(const Position& position, const Move& move, Roll roll, Run run) {
    run.steps += uses_both_dice(rules_, position, move) ? 2 : 1;
    run.pips += move.step;
    for (const Capture& capture : captures(rules_, position, move)) {
      threats_.push_back({*position.turn(), run.origin, roll, capture, way_of(run, move, roll),
                          has_two_dice(rules_) ? run.pips : roll.pips});
    }
    if (!has_two_dice(rules_)) return;
    const Position next = after_move(rules_, position, move).next;
    for (const Move& later : legal_moves(rules_, next, no_roll)) {
      if (later.from == move.to) follow(next, later, roll, run);
      // Another pawn may be free only now. A double's steps would go too many ways for that.
      const bool was_there = pawns_at(position, *position.turn(), later.from) > 0;
      if (was_there && !is_double(roll)) follow(next, later, roll, {later.from});
    }
  }

  /// A whole roll is left out if a die or a sum makes the same capture.
  std::vector<Threat> take_threats() {
    const std::vector<Threat> all = threats_;
    std::erase_if(threats_, [&](const Threat& threat) {
      return threat.way == Threat::By::whole_roll &&
             std::ranges::any_of(all, [&](const Threat& each) {
               return each.way != threat.way && each.from == threat.from &&
                      each.capture == threat.capture;
             });
    });
    return std::move(threats_);
  }

private:
  static Threat::By way_of(const Run& run, const Move& last, Roll roll) {
    if (roll.second == 0 || (run.steps == 1 && (run.pips == roll.pips || run.pips == roll.second)))
      return Threat::By::die;
    const bool is_sum = run.steps == 2 && run.pips == roll.pips + roll.second &&
                        (run.origin != yard || last.from == yard);
    return is_sum ? Threat::By::sum : Threat::By::whole_roll;
  }

  const Rules& rules_;
  std::vector<Threat> threats_;
};

}  // namespace

Position on_turn_of(Position position, Colour colour) {
  PositionEditor editor(position);
  if (position.turn() != colour) editor.begin_turn(colour);
  editor.drop_hand();
  return position;
}

std::vector<Threat> threats_by(const Rules& rules, const Position& position, Colour hunter) {
  Rules at_once = rules;
  at_once.save_sixes = false;
  at_once.capture_bonus = at_once.goal_bonus = 0;
  const Position theirs = on_turn_of(position, hunter);
  ThreatFinder finder(at_once);
  for_each_roll(at_once, theirs, [&](Roll roll, const MoveList& moves) {
    for (const Move& move : moves) finder.follow(theirs, move, roll, {move.from});
  });
  return finder.take_threats();
}

std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress) {
  std::vector<Threat> threats;
  if (!position.turn()) return threats;
  for (const Colour other : opponents_of(rules, position, colour)) {
    std::ranges::copy_if(
        threats_by(rules, position, other), std::back_inserter(threats),
        [&](const Threat& each) { return each.capture == Capture{colour, progress}; });
  }
  return threats;
}

}  // namespace ludo
