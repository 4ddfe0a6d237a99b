#include "bots/net/blockade_inputs.hpp"

#include <algorithm>

#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

using Blockades = SmallList<Progress, max_pawns>;
/// How far each pawn of a colour can walk before a blockade stops it.
using Limits = std::array<Progress, max_pawns>;

/// From the rear.
Blockades blockades_of(const Rules& rules, const Position& position, Colour colour) {
  const auto& pawns = PositionEditor::places(position, colour);
  Blockades blockades;
  for (int i = 1; i < rules.pawns && position.seated().contains(colour); ++i) {
    if (pawns[i] == pawns[i - 1] && track_of(rules.board).on_ring(pawns[i]))
      blockades.push_back(pawns[i]);
  }
  return blockades;
}

/// The blockades of `holder`, by the progress at which `walker` would meet them.
Blockades blockades_met(const Rules& rules, const Position& position, Colour walker,
                        Colour holder) {
  Blockades met;
  for (const Progress blockade : blockades_of(rules, position, holder)) {
    if (const auto there = as_progress_of(track_of(rules.board), walker, holder, blockade))
      met.push_back(*there);
  }
  return met;
}

/// Whether a pawn that can walk no further than `limit` has a move for that face.
bool can_play(const Rules& rules, Progress pawn, Progress limit, int face) {
  const Track track = track_of(rules.board);
  if (pawn == yard) return limit > yard && rules.entry_rolls.contains(face);
  const bool bounces = rules.overshoot == Overshoot::bounce && limit == track.last;
  return pawn < limit && (bounces || pawn + face <= limit);
}

/// Finds what the pawns that are not in the colour's own blockade can still play.
void measure_hold(BlockadeFacts& facts, const Rules& rules, const auto& pawns,
                  const Limits& limits) {
  const Progress own = *facts.own;
  SmallSet<int> playable;
  for (int i = 0, held = 0; i < rules.pawns; ++i) {
    if (pawns[i] == own && held++ < 2) continue;
    const bool is_stopped = rules.blockade_stops_owner && pawns[i] < own;
    const Progress limit = is_stopped ? std::min(limits[i], own - 1) : limits[i];
    if (pawns[i] != yard) facts.room += limit - pawns[i];
    for (int face = 1; face <= die_faces; ++face) {
      if (can_play(rules, pawns[i], limit, face)) playable.insert(face);
    }
  }
  if (rules.open_blockade) playable.erase(die_faces);
  facts.breaking_faces = die_faces - playable.size();
}

int strength_for(int part, int whole) {
  return NetInput::full * std::min(part, whole) / whole;
}

NetInput* add_own_blockade(NetInput* out, const Rules& rules, const Position& position, int seat,
                           const BlockadeFacts& facts) {
  const int first = first_blockade_row + (seat * blockade_row::count);
  const Track track = track_of(rules.board);
  const auto stretch_of = [&](Progress pawn, int stretches) {
    return std::max(pawn, 0) * stretches / (track.last + 1);
  };
  out = add_input(out, first + blockade_row::place + stretch_of(*facts.own, blockade_row::places));
  out = add_input(out, first + blockade_row::breaking + facts.breaking_faces);
  for (int i = 0; i < blockade_row::room_marks; ++i)
    out = add_input(out, first + blockade_row::room + i, true, strength_for(facts.room, 12 << i));

  const auto& pawns = PositionEditor::places(position, colour_after(*position.turn(), seat));
  int held = 0;
  int row = first + blockade_row::others;
  for (int i = 0; i < rules.pawns; ++i) {
    if (pawns[i] == *facts.own && held++ < 2) continue;
    const int stage = track.is_home(pawns[i]) ? stages - 1 : 1 + stretch_of(pawns[i], stages - 2);
    out = add_input(out, row + (pawns[i] == yard ? 0 : stage));
    row += stages;
  }
  return out;
}

}  // namespace

BlockadeFacts blockade_facts(const Rules& rules, const Position& position, Colour colour) {
  const auto& pawns = PositionEditor::places(position, colour);
  BlockadeFacts facts;
  Limits limits{};
  limits.fill(track_of(rules.board).last);
  for (int seats = 1; seats <= opponent_count; seats += rules.teams ? 2 : 1) {
    const Colour opponent = colour_after(colour, seats);
    for (const Progress blockade : blockades_met(rules, position, colour, opponent)) {
      int behind = 0;
      for (; behind < rules.pawns && pawns[behind] < blockade; ++behind)
        limits[behind] = std::min(limits[behind], blockade - 1);
      if (behind > spare_pawns_of(rules)) facts.shut_in_by.insert(opponent);
    }
  }

  if (const Blockades own = blockades_of(rules, position, colour); !own.empty()) {
    facts.own = own[0];
    measure_hold(facts, rules, pawns, limits);
  }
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
    out = add_own_blockade(out, rules, position, seat, facts[seat]);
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
