#include "rules/threats.hpp"

#include <algorithm>
#include <iterator>

#include "rules/move_tree.hpp"
#include "rules/position_editor.hpp"
#include "rules/standing.hpp"

namespace ludo {

Position on_turn_of(Position position, Colour colour) {
  PositionEditor editor(position);
  if (position.turn() != colour) editor.begin_turn(colour);
  editor.set_steps({});
  editor.set_again(false);
  return position;
}

std::vector<Threat> threats_by(const Rules& rules, const Position& position, Colour hunter) {
  Rules at_once = rules;
  at_once.save_sixes = false;
  const Position theirs = on_turn_of(position, hunter);
  std::vector<Threat> threats;
  for_each_roll(at_once, theirs, [&](Roll roll, const MoveList& moves) {
    for (const Move& move : moves) {
      for (const Capture& capture : captures(rules, theirs, move))
        threats.push_back({hunter, move.from, roll, capture});
    }
  });
  return threats;
}

std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress) {
  std::vector<Threat> threats;
  for (const Colour other : clockwise(position.seated())) {
    if (!position.turn() || same_side(rules, colour, other) || is_done(position, other)) continue;
    std::ranges::copy_if(
        threats_by(rules, position, other), std::back_inserter(threats),
        [&](const Threat& each) { return each.capture == Capture{colour, progress}; });
  }
  return threats;
}

}  // namespace ludo
