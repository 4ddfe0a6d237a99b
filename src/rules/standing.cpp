#include "rules/standing.hpp"

#include "rules/position_editor.hpp"
#include "rules/squares.hpp"

namespace ludo {

Position start_position(const Rules& rules, ColourSet seated, Colour first) {
  return start_position(rules, seated, first, {});
}

Position start_position(const Rules& rules, ColourSet seated, Colour first,
                        const PerColour<int>& head_start) {
  assert(seated.size() >= 2 && seated.contains(first));
  Position position;
  PositionEditor editor(position);
  for (const Colour colour : clockwise(seated)) {
    editor.seat(colour, rules.pawns);
    for (int out = 0; out < pawns_starting_out(rules); ++out)
      editor.move_pawn(colour, yard, start_square);
    for (int out = 0; out < head_start[colour]; ++out)
      editor.move_pawn(colour, yard, start_square + out + (rules.start_out ? 1 : 0));
  }
  editor.set_turn(first);
  return position;
}

ColourSet colours_on(const Track& track, const Position& position, Colour colour,
                     Progress progress) {
  ColourSet colours;
  for (const Colour other : all_colours) {
    const auto theirs = as_progress_of(track, other, colour, progress);
    if (theirs && pawns_at(position, other, *theirs) > 0) colours.insert(other);
  }
  return colours;
}

int pawns_home(const Rules& rules, const Position& position, Colour colour) {
  const Track& track = track_for(rules);
  const PackedPawns pawns(PositionEditor::places(position, colour));
  return PackedPawns::count(pawns.from(track.home) & pawns.below(track.last + 1));
}

ColourSet winners(const Rules& rules, const Position& position) {
  const ColourList& done = position.done();
  if (!rules.teams) return done.empty() ? ColourSet{} : ColourSet{done.front()};
  for (std::size_t second = 1; second < done.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (same_side(rules, done[first], done[second])) return {done[first], done[second]};
    }
  }
  return {};
}

bool is_decided(const Rules& rules, const Position& position) {
  if (rules.teams || !rules.play_on) return !winners(rules, position).empty();
  return position.seated().size() - static_cast<int>(position.done().size()) < 2;
}

ColourList opponents_of(const Rules& rules, const Position& position, Colour colour) {
  ColourList opponents;
  for (const Colour other : clockwise(PositionEditor::racing(position))) {
    if (!same_side(rules, colour, other)) opponents.push_back(other);
  }
  return opponents;
}

std::vector<ColourSet> sides_of(const Rules& rules, const Position& position) {
  if (rules.teams) return {{Colour::red, Colour::yellow}, {Colour::green, Colour::blue}};
  std::vector<ColourSet> sides;
  for (const Colour colour : clockwise(position.seated())) {
    if (!is_done(position, colour)) sides.push_back({colour});
  }
  return sides;
}

ColourList clockwise(ColourSet colours) {
  ColourList list;
  for (const Colour colour : all_colours) {
    if (colours.contains(colour)) list.push_back(colour);
  }
  return list;
}

}  // namespace ludo
