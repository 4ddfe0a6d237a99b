#include "rules/parted.hpp"

#include <algorithm>

#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Null if no pair is concerned, or a pawn of no pair stands on `from` too and can go instead.
const PartedPair* pair_moved(const PartedList& pairs, const Position& position, Progress from) {
  if (pawns_at(position, *position.turn(), from) > parted_pawns_at(pairs, from)) return nullptr;
  return std::ranges::find_if(
      pairs, [&](const PartedPair& pair) { return pair.rear == from || pair.front == from; });
}

Progress other_of(const PartedPair& pair, Progress pawn) {
  return pair.rear == pawn ? pair.front : pair.rear;
}

PartedList blockades_of(const Track& track, const Position& position) {
  const auto& pawns = PositionEditor::places(position, *position.turn());
  PartedList pairs;
  for (int i = 1; i < max_pawns; ++i) {
    if (pawns[i] == pawns[i - 1] && pawns[i] != yard && !track.is_home(pawns[i]))
      pairs.push_back({pawns[i], pawns[i]});
  }
  return pairs;
}

}  // namespace

std::string parted_text(PartedPair pair) {
  return std::to_string(pair.rear) + ":" + std::to_string(pair.front);
}

int parted_pawns_at(const PartedList& pairs, Progress progress) {
  return static_cast<int>(std::ranges::count(pairs, progress, &PartedPair::rear) +
                          std::ranges::count(pairs, progress, &PartedPair::front));
}

std::optional<Progress> barred_square(const Position& position, Progress from) {
  const PartedList pairs = position.parted();
  const PartedPair* pair = pair_moved(pairs, position, from);
  return pair != nullptr ? std::optional(other_of(*pair, from)) : std::nullopt;
}

PartedList parted_after(const Rules& rules, const Position& position, const Move& move) {
  const Track track = track_of(rules.board);
  const PartedList before =
      move.roll == no_roll ? position.parted() : blockades_of(track, position);
  if (before.empty()) return before;
  const PartedPair* moved = pair_moved(before, position, move.from);
  PartedList after;
  for (const PartedPair& pair : before) {
    if (&pair != moved) {
      after.push_back(pair);
    } else if (move.to != yard && !track.is_home(move.to)) {
      after.push_back({other_of(pair, move.from), move.to});
    }
  }
  return after;
}

}  // namespace ludo
