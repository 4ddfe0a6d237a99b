#include "bots/net/blockade_inputs.hpp"

#include <algorithm>

#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// The blockades that stop one colour, by the progress at which it would meet them.
using Walls = SmallList<Progress, std::size_t{seat_count} * max_pawns>;

/// From the rear.
PawnList blockades_of(const Rules& rules, const Position& position, Colour colour) {
  const auto& pawns = PositionEditor::places(position, colour);
  PawnList blockades;
  for (int i = 1; i < rules.pawns; ++i) {
    if (pawns[i] == pawns[i - 1] && track_of(rules.board).on_ring(pawns[i]))
      blockades.push_back(pawns[i]);
  }
  return blockades;
}

/// Whether a pawn that can walk no further than `limit` has a move for that face.
bool can_play(const Rules& rules, Progress pawn, Progress limit, int face) {
  const Track track = track_of(rules.board);
  if (pawn == yard) return limit > yard && rules.entry_rolls.contains(face);
  const bool bounces = rules.overshoot == Overshoot::bounce && limit == track.last;
  return pawn < limit && (bounces || pawn + face <= limit);
}

/// Finds what the pawns that are not in the colour's own blockade can still play.
void measure_hold(BlockadeFacts& facts, const Rules& rules, const Walls& walls) {
  SmallSet<int> playable;
  for (const Progress pawn : facts.others) {
    Progress limit = track_of(rules.board).last;
    for (const Progress wall : walls) {
      if (wall > pawn) limit = std::min(limit, wall - 1);
    }
    if (pawn != yard) facts.room += limit - pawn;
    for (int face = 1; face <= die_faces; ++face) {
      if (can_play(rules, pawn, limit, face)) playable.insert(face);
    }
  }
  if (rules.open_blockade) playable.erase(die_faces);
  facts.breaking_faces = die_faces - playable.size();
}

int strength_for(int part, int whole) {
  return NetInput::full * std::min(part, whole) / whole;
}

/// `first` is the first of the seat's rows.
NetInput* add_own_blockade(NetInput* out, const Track& track, int first,
                           const BlockadeFacts& facts) {
  const auto stretch_of = [&](Progress pawn, int stretches) {
    return std::max(pawn, 0) * stretches / (track.last + 1);
  };
  out = add_input(out, first + blockade_row::place + stretch_of(*facts.own, blockade_row::places));
  out = add_input(out, first + blockade_row::breaking + facts.breaking_faces);
  for (int i = 0; i < blockade_row::room_marks; ++i)
    out = add_input(out, first + blockade_row::room + i, true, strength_for(facts.room, 12 << i));

  for (int row = first + blockade_row::others; const Progress pawn : facts.others) {
    const int stage = track.is_home(pawn) ? stages - 1 : 1 + stretch_of(pawn, stages - 2);
    out = add_input(out, row + (pawn == yard ? 0 : stage));
    row += stages;
  }
  return out;
}

}  // namespace

BlockadeFacts blockade_facts(const Rules& rules, const Position& position, Colour player) {
  const auto& pawns = PositionEditor::places(position, player);
  BlockadeFacts facts;
  Walls walls;
  for (int seats = 1; seats <= opponent_count; seats += rules.teams ? 2 : 1) {
    const Colour opponent = colour_after(player, seats);
    for (const Progress blockade : blockades_of(rules, position, opponent)) {
      const auto wall = as_progress_of(track_of(rules.board), player, opponent, blockade);
      if (!wall) continue;
      walls.push_back(*wall);
      // The rearmost pawn that must get home.
      if (pawns[spare_pawns_of(rules)] < *wall) facts.shut_in_by.insert(opponent);
    }
  }

  const PawnList own = blockades_of(rules, position, player);
  if (own.empty()) return facts;
  facts.own = own.front();
  for (int held = 0; const Progress pawn : position.pawns(player)) {
    if (pawn != own.front() || ++held > 2) facts.others.push_back(pawn);
  }
  if (rules.blockade_stops_owner) walls.push_back(own.front());
  measure_hold(facts, rules, walls);
  return facts;
}

NetInput* add_blockade_inputs(NetInput* out, const Rules& rules, const Position& position) {
  const Colour turn = *position.turn();
  std::array<BlockadeFacts, seat_count> facts;
  for (const Colour colour : clockwise(PositionEditor::racing(position)))
    facts[seats_between(turn, colour)] = blockade_facts(rules, position, colour);

  for (int seat = 0; seat < seat_count; ++seat) {
    const int first = first_blockade_row + (seat * blockade_row::count);
    out = add_input(out, first + blockade_row::shut_in, !facts[seat].shut_in_by.empty());
    if (!facts[seat].own) continue;
    out = add_own_blockade(out, track_of(rules.board), first, facts[seat]);
    const bool lasts = facts[seat].breaking_faces == 0;
    for (int seats = 1; seats <= opponent_count; ++seats) {
      if (!facts[(seat + seats) % seat_count].shut_in_by.contains(colour_after(turn, seat)))
        continue;
      const int row = first + blockade_row::shuts_in + (3 * (seats - 1));
      out = add_input(out, row);
      out = add_input(out, row + 1, lasts);
      out = add_input(out, row + 2, lasts && spare_pawns_of(rules) > 1);
    }
  }
  return out;
}

}  // namespace ludo
