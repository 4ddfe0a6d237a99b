#include "rules/threats.hpp"

#include <algorithm>

#include "rules/position_editor.hpp"
#include "rules/standing.hpp"

namespace ludo {

Position on_turn_of(Position position, Colour colour) {
  if (position.turn() == colour) return position;
  PositionEditor editor(position);
  editor.set_turn(colour);
  editor.set_sixes(0);
  editor.set_tries(0);
  return position;
}

std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress) {
  std::vector<Threat> threats;
  for (const Colour other : clockwise(position.seated())) {
    if (!position.turn() || same_side(rules, colour, other) || is_done(position, other)) continue;
    const Position theirs = on_turn_of(position, other);
    for (int pips = 1; pips <= 6; ++pips) {
      for (const Move& move : legal_moves(rules, theirs, Roll{pips})) {
        if (std::ranges::count(captures(rules, theirs, move), Capture{colour, progress}) > 0)
          threats.push_back({other, move.from, Roll{pips}});
      }
    }
  }
  return threats;
}

}  // namespace ludo
